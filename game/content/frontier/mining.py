"""Resources, and the profiles that a site's yields are rolled from."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from game.content.fields import Model

Resource = Literal["water", "volatiles", "metals", "nobles", "fissiles"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
Good = Literal["credits", "research", Resource, "antimatter"]
GOODS: tuple[Good, ...] = get_args(Good)

MAX_AMOUNT = 1e12  # keeps every product of the formula finite
Amount = Annotated[float, Field(ge=0, le=MAX_AMOUNT)]
Goods = dict[Good, Amount]


class Deposit(Model):
    mean: Annotated[float, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 0.0
    min: Annotated[float, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 0.0
    jump: Annotated[float, Field(ge=0, lt=1)] = 0.0
    width: Amount = 0.0


class MiningProfile(Model):
    modify_by_size: bool = False
    water: Deposit = Deposit()
    volatiles: Deposit = Deposit()
    metals: Deposit = Deposit()
    nobles: Deposit = Deposit()
    fissiles: Deposit = Deposit()
