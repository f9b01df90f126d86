<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="Up the Hill">
  <notes>The publisher's first example. One squad goes straight in, and another pauses under fire and encircles the position: 8 against 6, and a total of 8. The map is our own.</notes>
  <hexmap columns="8" rows="8" labels="A1"/>
  <terrain>
    <hexes type="hill" at="B3 B4 C3 C4 C5 D2 D3 D4 E3 E4" level="1"/>
    <hexes type="woods" at="A2 B1 B2 C2 C3"/>
    <hexes type="woods" at="A7 A8 B7 B8"/>
    <hexes type="woods" at="G2 H1 H2"/>
    <hexes type="improved-position" at="C5"/>
    <hexes type="road" at="F1 F2 F3 F4 F5 F6 F7 F8"/>
    <hexes type="wooden-building" at="G5"/>
    <hexes type="stone-building" at="G6"/>
    <hexside type="wall" between="G6 G7"/>
    <hexside type="wall" between="G6 H6"/>
  </terrain>
  <side id="german" name="Germany" colour="#6b7580" edge="bottom">
    <group id="german-platoon" name="German 1st Platoon">
      <team id="steiner" profile="leader" name="Lt. Steiner" label="Steiner" hex="E6"/>
      <team id="german-2" profile="german-squad" name="German 2nd Squad" label="2nd" hex="E6"/>
      <team id="german-3" profile="german-squad" name="German 3rd Squad" label="3rd" cohesion="7" hex="B5"/>
      <team id="german-mg" profile="mg" name="MG section" label="MG" hex="E7"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#5f7a35" edge="top">
    <group id="us-platoon" name="American platoon">
      <team id="murphy" profile="leader" name="Lt. Murphy" label="Murphy" hex="C4"/>
      <team id="us-2" profile="us-squad" name="American 2nd Squad" label="2nd" hex="C5"/>
      <team id="us-c" profile="section" name="Section c" label="c" hex="C4"/>
      <team id="us-d" profile="section" name="Section d" label="d" hex="D4"/>
    </group>
  </side>
  <orders>
    <fire by="german-mg" on="D4"/>
    <assault by="german-3" on="C5"/>
    <assault by="steiner german-2" on="C5" path="D5"/>
    <fire by="us-d" on="D5"/>
    <move by="murphy us-c" path="C5"/>
  </orders>
  <history revision="1" seed="11" current="0"/>
</scenario>
