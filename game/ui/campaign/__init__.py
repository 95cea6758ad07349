"""The screens of the story: choosing a chapter, its briefing, its flight and its debrief."""
