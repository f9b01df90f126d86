<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Crossroads">
  <notes>Two platoons go in, one after the other, against a walled yard and a house. Smoke covers the left.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="high-street" type="road" width="2.2" points="-1,6.2 9,6 19,5.6 28,5.9 37,6.8"/>
    <line id="back-lane" type="road" width="2" points="19,-1 19,5.6 18.6,12 17.6,18 17.9,25"/>
    <area id="inn" name="the inn" type="building" points="21,8 26,8 26,12 21,12">
      <opening x="22.3" y="12" width="1.2"/>
      <opening x="24.7" y="12" width="1.2"/>
      <opening x="21" y="10" width="1.2"/>
      <opening x="23.5" y="8" width="1.2"/>
    </area>
    <area id="chapel" name="the chapel" type="building" points="10.4,0.8 16.4,0.6 16.5,3.9 10.5,4.1"/>
    <area id="cottage" name="the cottage" type="building" points="21.8,0.8 25.6,1 25.4,3.9 21.6,3.7"/>
    <area id="rubble" name="the rubble" type="rough" points="28,8.6 31.4,8.2 33,10.4 31.6,12.6 28.2,12.2 27.4,10.4"/>
    <area id="hulk" name="the burnt-out tank" type="wreck" points="28.6,4.6 30.8,5.3 30.4,6.5 28.2,5.8"/>
    <line id="yard" name="the yard wall" type="wall" width="0.3" points="6.6,7.8 6.6,12.4 16.6,12.4 16.8,7.8"/>
    <area id="copse" name="the copse" type="woods" points="0.6,16.6 3.4,15.2 6,17 6.2,21.4 3.6,23.4 0.6,22.4"/>
    <area id="barley" name="the barley" type="crops" points="27.6,16.2 35,15.6 35.4,23 28,23.4"/>
    <area id="screen" type="smoke" points="7.4,13.6 8.4,13 10.6,13 11.6,13.6 11.4,14.4 9.6,14.7 7.6,14.4"/>
  </terrain>
  <side id="uk" name="British" colour="#8a5a1c">
    <group id="seven" name="7 Platoon" skill="trained" motivation="confident">
      <team id="s0" name="Lieutenant" label="Lt" profile="command" x="12" y="17.8" facing="0"/>
      <team id="s1" profile="rifle-mg" x="8.4" y="15.8" facing="5"/>
      <team id="s2" profile="rifle-mg" x="10.9" y="15.7" facing="0"/>
      <team id="s3" profile="rifle-mg" x="13.4" y="15.5" facing="0"/>
      <team id="s4" profile="rifle-mg" x="15.7" y="15.9" facing="350"/>
      <team id="s5" profile="rifle-mg" x="9.6" y="17.6" facing="0"/>
    </group>
    <group id="sappers" name="Assault Pioneers" skill="veteran" motivation="confident">
      <team id="e0" name="Sergeant" label="Sgt" profile="command" x="23.6" y="17" facing="0"/>
      <team id="e1" profile="pioneer" x="21.8" y="15" facing="5"/>
      <team id="e2" profile="pioneer" x="24.4" y="14.9" facing="0"/>
      <team id="e3" profile="pioneer" x="26.9" y="14.4" facing="335"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="yard-guard" name="1st Platoon" skill="veteran" motivation="reluctant" status="pinned">
      <team id="y0" profile="command" x="11.6" y="8.6" facing="180"/>
      <team id="y1" profile="rifle-mg" x="8.6" y="11.5" facing="180"/>
      <team id="y2" profile="rifle-mg" x="11.4" y="11.5" facing="180"/>
      <team id="y3" profile="rifle-mg" x="14.2" y="11.5" facing="180"/>
    </group>
    <group id="inn-guard" name="2nd Platoon" skill="trained" motivation="confident">
      <team id="i0" profile="command" x="23.5" y="9" facing="180"/>
      <team id="i1" profile="rifle" x="22.3" y="11.2" facing="180"/>
      <team id="i2" profile="rifle-mg" x="24.7" y="11.2" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="seven" on="yard-guard"/>
    <assault by="sappers" on="inn-guard"/>
  </orders>
</scenario>
