<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="Into the Ruins">
  <notes>Troops leap from their carriers at a shaken company in cover. Tanks on both sides give supporting fire.</notes>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <area id="ruins" name="the ruined works" type="ruins" points="33,13 53,12 54,24.5 34,25.5"/>
    <area id="depot" name="the depot" type="building" points="17,15 26,14 26.8,21 17.8,22"/>
    <area id="wood" type="woods" points="68,38 76,35 83,39 82,48 73,50 67,45"/>
    <area id="scrub" type="scrub" points="12,36 22,33 27,38 23,45 13,44"/>
    <line id="road" type="road" width="3.5" points="-2,29 30,29.5 60,28 92,24"/>
  </terrain>
  <side id="blue" name="Strike force">
    <group id="strike" name="Mechanised detachment" initiative="1+" traits="know-no-fear">
      <team id="c1" profile="carrier" x="38" y="50" facing="0"/>
      <team id="c2" profile="carrier" x="43.5" y="50" facing="0"/>
      <team id="c3" profile="carrier" x="49" y="50" facing="0"/>
      <team id="a1" profile="hero" aboard="c2"/>
      <team id="a2" profile="heavy-infantry" label="Heavy" aboard="c2"/>
      <team id="a3" profile="heavy-infantry" label="Heavy" aboard="c1"/>
      <team id="a4" profile="heavy-infantry" label="Heavy" aboard="c1"/>
      <team id="a5" profile="heavy-infantry" label="Heavy" aboard="c3"/>
      <team id="a6" profile="heavy-infantry" label="Heavy" aboard="c3"/>
    </group>
    <group id="armour" name="Heavy tanks" traits="know-no-fear">
      <team id="t1" profile="heavy-tank" label="Tank" x="29" y="35" facing="40"/>
      <team id="t2" profile="heavy-tank" label="Tank" x="31" y="40" facing="35"/>
    </group>
  </side>
  <side id="red" name="Garrison">
    <group id="company" name="Infantry company" blast-markers="3">
      <team id="d1" profile="line-infantry" label="Line" x="37" y="23.5" facing="180"/>
      <team id="d2" profile="line-infantry" label="Line" x="41.7" y="23.3" facing="180"/>
      <team id="d3" profile="line-infantry" label="Line" x="46.4" y="23.1" facing="180"/>
      <team id="d4" profile="line-infantry" label="Line" x="51.1" y="22.9" facing="180"/>
      <team id="d5" profile="line-infantry" label="Line" x="37" y="20.3" facing="180"/>
      <team id="d6" profile="line-infantry" label="Line" x="41.7" y="20.1" facing="180"/>
      <team id="d7" profile="line-infantry" label="Line" x="46.4" y="19.9" facing="180"/>
      <team id="d8" profile="line-infantry" label="Line" x="51.1" y="19.7" facing="180"/>
      <team id="d9" profile="line-infantry" label="Line" x="39" y="17" facing="180"/>
      <team id="d10" profile="zealot" label="Zealot" x="44" y="16.8" facing="180"/>
      <team id="d11" profile="brutes" x="49" y="16.6" facing="180"/>
    </group>
    <group id="squadron" name="Tank squadron">
      <team id="s1" profile="battle-tank" label="Tank" x="61" y="27" facing="245"/>
      <team id="s2" profile="battle-tank" label="Tank" x="63" y="22.5" facing="235"/>
      <team id="s3" profile="battle-tank" label="Tank" x="66" y="28" facing="245"/>
    </group>
  </side>
  <orders>
    <assault by="strike" on="company"/>
  </orders>
</scenario>
