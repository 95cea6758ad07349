"""Camera, scene and HUD. Reads state and events, and changes nothing."""
