<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Stalk">
  <notes>Infantry against tanks. A Panzerschreck team has lain still in the wood, so the tank that it touches cannot fire. First they must find the nerve.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="lane" name="the lane" type="road" width="2" points="-1,9.4 8,10.2 18,10.4 27,9.2 37,7"/>
    <area id="wood" name="the wood" type="woods" points="7,14.2 11,13 16,13.2 20.4,13.6 22,17 20,21.6 12,22.6 6.6,19.6"/>
    <line id="hedge" name="the hedge" type="hedge" points="23,12.4 29,11.2 36,9.4"/>
    <area id="field" type="crops" points="6,1.4 20,1.4 20.4,6.6 6.2,7"/>
    <area id="cottage" name="the cottage" type="building" points="26,2 30.4,1.6 30.8,5 26.4,5.4"/>
  </terrain>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="hunters" name="Tank Hunters" skill="veteran" motivation="fearless">
      <team id="h0" profile="panzerfaust" x="14.2" y="14.2" facing="0" name="Command" label="Cmd" traits="leader"/>
      <team id="h1" profile="panzerschreck" x="11.4" y="13.9" facing="0"/>
      <team id="h2" profile="pioneer" x="16.8" y="14.1" facing="0"/>
      <team id="h3" profile="rifle-mg" x="13.4" y="16.2" facing="0" status="moved"/>
    </group>
  </side>
  <side id="uk" name="British Army" colour="#8a5a1c">
    <group id="troop" name="2 Troop" skill="trained" motivation="confident">
      <team id="s1" profile="sherman" x="22.6" y="9.8" facing="262" traits="leader"/>
      <team id="s2" profile="sherman" x="12" y="10.2" facing="272"/>
      <team id="s3" profile="sherman" x="17.4" y="10.4" facing="270" status="bailed"/>
    </group>
    <group id="m10s" name="Anti-tank Troop" skill="trained" motivation="confident">
      <team id="m1" profile="m10" x="29.6" y="8.7" facing="258" status="fired-aa"/>
    </group>
  </side>
  <orders>
    <assault by="hunters" on="troop"/>
  </orders>
</scenario>
