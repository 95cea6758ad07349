"""Spending research points on projects."""

from game.content.frontier.economy import economy
from game.play.frontier.core import Frontier
from game.play.frontier.offers import Offer, Terms, action, first, unresearched


def research_offers(game: Frontier) -> list[Offer]:
    """The projects still to do, cheapest first."""
    projects = economy().research
    left = sorted(projects.keys() - set(game.state.research), key=lambda key: (projects[key].points, key))
    return [research(game, key) for key in left]


@action
def research(game: Frontier, key: str) -> Terms:
    project = economy().research[key]

    def finish() -> None:
        game.state.research.append(key)
        game.count("research")
        game.tell(f"Researched {project.name}. {project.about}", "good")

    obstacle = first(
        (key in game.state.research, f"You have researched {project.name}."),
        *(unresearched(game, each) for each in project.after),
    )
    return Terms(project.name, project.about, {"research": project.points}, obstacle, finish)
