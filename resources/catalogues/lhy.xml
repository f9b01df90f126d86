<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="Sample profiles">
  <notes>The squads and the M4 are the rulebook's sample counters. The assault values of the section, the leader and the Pz IV, and the small arms of the section and the MG, are from the publisher's examples. All other figures are only illustrative: enter those of your own counters.</notes>
  <hexmap columns="9" rows="10" labels="A1"/>
  <profile id="us-squad" name="US squad" kind="squad" assault="2" small-arms="1" range="8" cohesion="6"/>
  <profile id="us-paratroops" name="US para squad" kind="squad" assault="3" small-arms="1" range="8" cohesion="6"/>
  <profile id="german-squad" name="German squad" kind="squad" assault="2" small-arms="1" range="10" cohesion="6"/>
  <profile id="german-elite" name="German elite squad" label="Elite squad" kind="squad" assault="3" small-arms="1" range="10" cohesion="6"/>
  <profile id="eastern-squad" name="Russian or Japanese squad" label="Squad" kind="squad" assault="2" small-arms="0" range="8" cohesion="7"/>
  <profile id="section" name="Section" kind="section" assault="1" small-arms="0" range="8" cohesion="6"/>
  <profile id="mg" name="MG section" kind="mg" assault="1" small-arms="1" range="12" cohesion="6"/>
  <profile id="leader" name="Leader" kind="leader" assault="1" cohesion="7"/>
  <profile id="latw" name="LATW section" label="LATW" kind="latw" cohesion="6"/>
  <profile id="flamethrower" name="Flamethrower" label="Flame" kind="flamethrower" cohesion="6"/>
  <profile id="gun" name="Towed gun" kind="gun" cohesion="6"/>
  <profile id="fortification" name="Fortified position" label="Bunker" kind="fortification" cohesion="6"/>
  <profile id="m4" name="M4A3(75)" kind="afv" assault="3" small-arms="2" range="12"/>
  <profile id="pz-iv" name="Pz IV" kind="afv" assault="3"/>
  <profile id="carrier" name="Carrier" kind="vehicle" traits="open-topped"/>
  <side id="samples" name="Samples">
    <group id="us-platoon" name="US platoon">
      <team id="us-platoon-1" profile="us-squad" hex="C3"/>
      <team id="us-platoon-2" profile="us-squad" hex="D3"/>
      <team id="us-platoon-3" profile="leader" hex="E3"/>
      <team id="us-platoon-4" profile="us-squad" hex="F3"/>
    </group>
    <group id="german-platoon" name="German platoon">
      <team id="german-platoon-1" profile="german-squad" hex="C8"/>
      <team id="german-platoon-2" profile="german-squad" hex="D8"/>
      <team id="german-platoon-3" profile="leader" hex="E8"/>
      <team id="german-platoon-4" profile="german-squad" hex="F8"/>
      <team id="german-platoon-5" profile="mg" hex="G8"/>
    </group>
  </side>
</scenario>
