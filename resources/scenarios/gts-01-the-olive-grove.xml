<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="The Olive Grove">
  <notes>The guide's example: paratroops need 6 or less for bravery against a worn company in an orchard and an improved position.</notes>
  <hexmap columns="9" rows="7" labels="A1"/>
  <terrain>
    <hexes type="orchard" at="D2 D3 E2 E3 E4 F2 F3"/>
    <hexes type="improved-position" at="E4"/>
    <hexes type="village" at="G3 H2"/>
    <hexes type="scrub" at="A6 B5 B6 G7 H6"/>
    <hexes type="hill" at="A1 A2 B1 B2 C1"/>
    <hexes type="woods" at="I5 I6"/>
    <hexside type="crest" between="A2 A3 B2 A3 B2 B3 B2 C3 B2 C2 B1 C2 C1 C2 C1 D1"/>
    <line id="road" type="road" width="0.12" points="-0,3.17 0.58,3.5 1.44,4 2.31,4.5 3.18,5 4.04,5.5 4.91,5 5.77,4.5 5.77,3.5 5.77,2.5 6.64,2 7.51,1.5 8.09,1.17"/>
    <line id="lane" type="road" width="0.12" points="4.04,5.5 4.04,6.5 4.04,7.5"/>
  </terrain>
  <side id="germans" name="Germany" colour="#5b6b7a">
    <group id="paras" name="Parachute battalion">
      <team id="a1" name="Parachute company" label="Paras" profile="paratroops" hex="E5"/>
    </group>
  </side>
  <side id="allies" name="New Zealand" colour="#8a5a1c">
    <group id="battalion" name="Rifle battalion">
      <team id="d1" name="Rifle company" label="Rifles" profile="rifles" hex="E4" status="step-loss"/>
    </group>
  </side>
  <orders>
    <assault by="paras" on="E4"/>
  </orders>
</scenario>
