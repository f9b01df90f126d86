<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Gun Line">
  <notes>Submachine-gunners burst from the trees onto the flank of two guns on a ridge. Guns cannot turn to fire.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="ridge" name="the ridge" type="hill" points="11.6,6.4 15,3.6 22,2.6 29,3.4 32.6,6.6 32,11 28,13.6 20,14.2 14,13.4 11.2,10.4"/>
    <area id="forest" name="the forest" type="woods" points="-1,2.4 4,1.4 8.6,2.8 10.4,6.4 10.2,11.4 9.4,15.4 5.6,17.2 -1,16"/>
    <line id="brook" name="the brook" type="stream" width="1.2" points="-1,20.6 4,19.8 9,20.4 14,19.6 19,18 24,18.2 29,19.8 37,19.2"/>
    <area id="scrub" name="the scrub" type="rough" points="24,21 29,21.6 31,23.4 23,23.6 21.6,22.2"/>
    <line id="track" type="road" width="1.5" points="34.6,-1 34.4,8 33.6,15 33.4,25"/>
  </terrain>
  <side id="su" name="Red Army" colour="#9c2b23">
    <group id="smg" name="SMG Platoon" skill="trained" motivation="fearless">
      <team id="r0" profile="command" x="7.4" y="9.2" facing="90"/>
      <team id="r1" profile="smg" x="10.1" y="5.7" facing="100"/>
      <team id="r2" profile="smg" x="10.3" y="8" facing="90"/>
      <team id="r3" profile="smg" x="10.2" y="10.3" facing="90"/>
      <team id="r4" profile="smg" x="10" y="12.6" facing="80"/>
      <team id="r5" profile="smg" x="8.4" y="6.9" facing="90"/>
      <team id="r6" profile="smg" x="8.4" y="11.5" facing="90"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="pak" name="Anti-tank Platoon" skill="veteran" motivation="confident">
      <team id="k0" name="Gun commander" label="Cmd" profile="command" x="17.6" y="8.6" facing="180"/>
      <team id="k1" profile="pak40" x="14.6" y="11.4" facing="170" status="dug-in"/>
      <team id="k2" profile="pak40" x="20.4" y="12.2" facing="180" status="dug-in"/>
    </group>
    <group id="escort" name="Escort Section" skill="veteran" motivation="confident">
      <team id="c1" profile="rifle-mg" x="14.6" y="7" facing="255" status="dug-in"/>
      <team id="c2" profile="rifle-mg" x="19" y="5.4" facing="230"/>
      <team id="c3" profile="hmg" x="26" y="11.8" facing="170" status="dug-in"/>
    </group>
  </side>
  <orders>
    <assault by="smg" on="pak escort"/>
  </orders>
</scenario>
