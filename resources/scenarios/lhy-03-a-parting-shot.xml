<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="A Parting Shot">
  <notes>The publisher's third example. The Americans lose their position, but first their squad and bazooka try for the tank: +4, and a total of 9 where 10 is needed. The map and the assault are our own.</notes>
  <hexmap columns="8" rows="8" labels="A1"/>
  <terrain>
    <hexes type="hill" at="F1 F2 G1 G2 G3 H1 H2 H3" level="1"/>
    <hexes type="hill" at="G1 H1" level="2"/>
    <hexes type="woods" at="A2 A3 B1 B2 C2 D2"/>
    <hexes type="woods" at="G7 G8 H6 H7"/>
    <hexes type="marsh" at="A7 A8 B7"/>
    <hexes type="road" at="A5 B5 C6 D5 E5 F4 G5 H4"/>
    <hexes type="improved-position" at="D4"/>
    <hexes type="wooden-building" at="C4"/>
    <hexes type="hut" at="B4"/>
    <hexside type="wall" between="E4 E5"/>
    <hexside type="wall" between="E4 F4"/>
  </terrain>
  <side id="german" name="Germany" colour="#6b7580" edge="bottom">
    <group id="german-platoon" name="German platoon">
      <team id="german-1" profile="german-squad" name="German 1st Squad" label="1st" hex="D5"/>
      <team id="panzer" profile="pz-iv" name="Pz IV" hex="D5"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#5f7a35" edge="top">
    <group id="us-platoon" name="American platoon">
      <team id="us-1" profile="us-squad" name="American 1st Squad" label="1st" hex="D4"/>
      <team id="bazooka" profile="latw" name="Bazooka section" label="Bazooka" hex="D4"/>
    </group>
  </side>
  <orders>
    <assault by="german-platoon" on="D4"/>
  </orders>
  <history revision="1" seed="9" current="0"/>
</scenario>
