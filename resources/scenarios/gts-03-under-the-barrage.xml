<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="Under the Barrage">
  <notes>A stack assaults a shaken garrison that is under a heavy barrage and out of command points. Try a charge: each defender must pass a check or surrender.</notes>
  <hexmap columns="9" rows="8" labels="A1"/>
  <terrain>
    <hexes type="village" at="E3 E4 F3"/>
    <hexes type="heavy-barrage" at="E4"/>
    <hexes type="hill" at="F1 G1 G2 H1 H2 I1 I2 I3"/>
    <hexes type="observation-post" at="H1"/>
    <hexes type="orchard" at="B5 C5 C6 D5 F5 G5"/>
    <hexes type="woods" at="A1 A2 B1 B2"/>
    <hexes type="scrub" at="G7 H6 H7 I7 I2"/>
    <hexside type="ridge" between="F1 E1 F1 E2 F1 F2 G2 F2 G2 G3 H2 G3 H2 H3 I3 H3 I3 I4"/>
    <line id="road" type="road" width="0.12" points="-0,3.83 0.58,3.5 1.44,3 2.31,3.5 3.18,3 4.04,3.5 4.91,3 5.77,3.5 6.64,4 7.51,4.5 8.09,4.83"/>
    <line id="lane" type="road" width="0.12" points="4.04,3.5 4.04,4.5 4.04,5.5 3.18,6 3.18,7 3.18,8 3.18,8.5"/>
  </terrain>
  <side id="allies" name="New Zealand" colour="#8a5a1c" command-points="2">
    <group id="battalion" name="Rifle battalion">
      <team id="a1" name="Rifle company" label="Rifles" profile="rifles" hex="E5"/>
      <team id="a2" name="Carrier platoon" label="Carriers" profile="carriers" hex="E5"/>
    </group>
  </side>
  <side id="germans" name="Germany" colour="#5b6b7a">
    <group id="garrison" name="Garrison">
      <team id="d1" name="Parachute company" label="Paras" profile="paratroops" hex="E4" status="step-loss" cohesion-hits="2"/>
      <team id="d2" name="Machine-gun company" label="MGs" profile="machine-guns" hex="E4" status="suppressed" cohesion-hits="1"/>
    </group>
  </side>
  <orders>
    <assault by="battalion" on="E4"/>
  </orders>
</scenario>
