<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Over the Foxholes">
  <notes>Tanks against infantry. Four T-34s, one with riders, roll over a trench line. No number of hits will turn them back, but a Panzerfaust can kill.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="wheat" name="the wheat" type="crops" points="2,15.4 11,14.8 11.6,22.6 2.6,23"/>
    <area id="craters" name="the craters" type="rough" points="20.6,11.6 24.4,11.2 26.6,12.2 25.6,13.6 21.6,13.6"/>
    <area id="copse" name="the copse" type="woods" points="27.6,2 33,1.4 36.6,4 36.6,10 32,10.6 28.4,7.4"/>
    <area id="barn" name="the barn" type="building" points="4,3 8.4,2.6 8.8,6 4.4,6.4"/>
    <line id="track" type="road" width="1.5" points="30.6,25 30,17 27.4,10 25.4,4 25,-1"/>
  </terrain>
  <side id="su" name="Red Army" colour="#9c2b23">
    <group id="tanks" name="Tank Platoon" skill="trained" motivation="fearless" shot-at="gren">
      <team id="t1" profile="t34" x="15.6" y="15" facing="0" traits="leader"/>
      <team id="t2" profile="t34" x="12.4" y="14.4" facing="4"/>
      <team id="t3" profile="t34" x="18.8" y="14.6" facing="356"/>
      <team id="t4" profile="t34" x="23" y="15.2" facing="352"/>
    </group>
    <group id="riders" name="Tank Riders" skill="trained" motivation="fearless">
      <team id="r1" profile="smg" aboard="t1"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="gren" name="Grenadier Platoon" skill="veteran" motivation="confident" status="dug-in">
      <team id="g0" profile="panzerfaust" x="16.6" y="7.4" facing="180" name="Command" label="Cmd" traits="leader"/>
      <team id="g1" profile="rifle-mg" x="11.6" y="10" facing="180"/>
      <team id="g2" profile="rifle-mg" x="15" y="10.4" facing="180"/>
      <team id="g3" profile="rifle-mg" x="18.6" y="10.2" facing="180"/>
      <team id="g4" profile="rifle-mg" x="22.4" y="10.2" facing="175"/>
      <team id="g5" profile="panzerschreck" x="20.4" y="7.2" facing="180"/>
      <team id="g6" profile="rifle-mg" x="12.8" y="7" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="tanks" on="gren"/>
  </orders>
</scenario>
