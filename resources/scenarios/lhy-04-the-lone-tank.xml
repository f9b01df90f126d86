<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="The Lone Tank">
  <notes>The publisher's fourth example. A squad with Panzerfausts catches a moving tank beside the woods with no infantry to guard it: +6, and a total of 13. The map and the assault are our own.</notes>
  <hexmap columns="8" rows="8" labels="A1"/>
  <terrain>
    <hexes type="hill" at="A5 A6 A7 B5 B6 B7 C6 C7" level="1"/>
    <hexes type="woods" at="E5 E6 F4 F5 F6 G5 G6"/>
    <hexes type="woods" at="A6 A7 B6"/>
    <hexes type="woods" at="A1 A2 B1"/>
    <hexes type="road" at="D1 D2 D3 D4 D5 D6 D7 D8"/>
    <hexes type="stone-building" at="F1"/>
    <hexes type="wooden-building" at="G2"/>
    <hexside type="wall" between="F1 F2"/>
    <hexside type="wall" between="G2 F2"/>
  </terrain>
  <side id="german" name="Germany" colour="#6b7580" edge="bottom">
    <group id="german-platoon" name="German platoon">
      <team id="steiner" profile="leader" name="Lt. Steiner" label="Steiner" hex="E5"/>
      <team id="german-1" profile="german-squad" name="German 1st Squad" label="1st" traits="panzerfaust" hex="E5"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#5f7a35" edge="top">
    <group id="us-platoon" name="American tank platoon">
      <team id="sherman" profile="m4" name="Sherman" status="motion" hex="D4"/>
    </group>
  </side>
  <orders>
    <assault by="german-platoon" on="D4"/>
  </orders>
  <history revision="1" seed="12" current="0"/>
</scenario>
