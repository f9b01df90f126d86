<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="Combined Force">
  <notes>The publisher's second example. A squad and a tank go in together without pausing, and a squad reinforces under fire: 6 against 6. Version 3.1 makes them pause. The map is our own.</notes>
  <hexmap columns="8" rows="8" labels="A1"/>
  <terrain>
    <hexes type="hill" at="B3 B4 C3 C4 C5 D2 D3 D4 E3 E4" level="1"/>
    <hexes type="woods" at="D2 E2 E3 E4"/>
    <hexes type="woods" at="A2 B1 B2"/>
    <hexes type="woods" at="A7 A8 B7 B8"/>
    <hexes type="improved-position" at="D4"/>
    <hexes type="road" at="F1 F2 F3 F4 F5 F6 F7 F8"/>
    <hexes type="wooden-building" at="G5"/>
    <hexes type="stone-building" at="G6"/>
    <hexside type="wall" between="G6 G7"/>
    <hexside type="wall" between="G6 H6"/>
  </terrain>
  <side id="german" name="Germany" colour="#6b7580" edge="bottom">
    <group id="german-platoon" name="German 1st Platoon">
      <team id="steiner" profile="leader" name="Lt. Steiner" label="Steiner" hex="D6"/>
      <team id="german-2" profile="german-squad" name="German 2nd Squad" label="2nd" hex="F5"/>
      <team id="german-3" profile="german-squad" name="German 3rd Squad" label="3rd" cohesion="7" hex="D6"/>
      <team id="panzer" profile="pz-iv" name="Pz IV" status="motion" hex="D6"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#5f7a35" edge="top">
    <group id="us-platoon" name="American platoon">
      <team id="murphy" profile="leader" name="Lt. Murphy" label="Murphy" hex="D4"/>
      <team id="us-2" profile="us-squad" name="American 2nd Squad" label="2nd" hex="E4"/>
      <team id="us-c" profile="section" name="Section c" label="c" hex="D4"/>
    </group>
  </side>
  <orders>
    <fire by="german-2" on="E4"/>
    <assault by="steiner german-3 panzer" on="D4" path="D5"/>
    <move by="us-2" path="D4"/>
  </orders>
  <history revision="1" seed="1" current="0"/>
</scenario>
