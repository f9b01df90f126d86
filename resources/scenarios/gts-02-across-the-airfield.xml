<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="Across the Airfield">
  <notes>Paratroops cross the fire zone of machine guns on a hill to reach the huts. Each hex of it that they leave draws opportunity fire.</notes>
  <hexmap columns="11" rows="8" labels="A1"/>
  <terrain>
    <hexes type="beach" at="A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1"/>
    <hexes type="village" at="G4"/>
    <hexes type="village" at="J3 K3 K4"/>
    <hexes type="hill" at="E7 E8 F6 F7 F8 G7 G8"/>
    <hexes type="scrub" at="A4 A5 B4 B5 F8 G8 H7"/>
    <hexes type="orchard" at="I5 I6 J5 J6 K6"/>
    <hexes type="marsh" at="A2 B2"/>
    <hexside type="crest" between="E7 D7 E7 D6 E7 E6 F6 E6 F6 F5 F6 G6 G7 G6 G7 H6"/>
    <line id="coast-road" type="road" width="0.12" points="-0,2.17 0.58,2.5 1.44,3 2.31,2.5 3.18,2 4.04,2.5 4.91,3 5.77,3.5 6.64,3 7.51,3.5 8.37,3 9.24,2.5 9.82,2.17"/>
    <line id="track" type="road" width="0.12" points="7.51,3.5 6.64,4 6.64,5 6.64,6 7.51,6.5 7.51,7.5 7.51,8.5"/>
  </terrain>
  <side id="germans" name="Germany" colour="#5b6b7a" command-points="1">
    <group id="paras" name="Parachute battalion">
      <team id="a1" name="Parachute company" label="Paras" profile="paratroops" hex="C5"/>
    </group>
  </side>
  <side id="allies" name="New Zealand" colour="#8a5a1c">
    <group id="guards" name="Airfield guard">
      <team id="d1" name="Airfield picket" label="Picket" profile="militia" hex="G4"/>
    </group>
    <group id="support" name="Support company">
      <team id="d2" name="Machine-gun company" label="MGs" profile="machine-guns" hex="F6"/>
    </group>
  </side>
  <orders>
    <assault by="paras" on="G4" path="D4 E5 F4"/>
  </orders>
</scenario>
