<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="Sample profiles">
  <notes>The paratroops' quality and defence are the guide's. Every other figure is only illustrative: enter those of your own counters.</notes>
  <hexmap columns="9" rows="10" labels="A1"/>
  <profile id="rifles" name="Rifle company" label="Rifles" kind="infantry" steps="2" quality="5" defence="0" range="1" fire="4" fire-colour="pink" assault="5" assault-colour="pink"/>
  <profile id="paratroops" name="Parachute company" label="Paras" kind="infantry" steps="2" quality="7" defence="-1" range="1" fire="4" fire-colour="pink" assault="6" assault-colour="pink"/>
  <profile id="pioneers" name="Pioneer company" label="Pioneers" kind="infantry" traits="red-assault" steps="2" quality="6" defence="-1" range="1" fire="4" fire-colour="pink" assault="6" assault-colour="yellow"/>
  <profile id="militia" name="Militia" kind="infantry" steps="1" quality="3" defence="1" range="1" fire="2" fire-colour="pink" assault="3" assault-colour="pink"/>
  <profile id="machine-guns" name="Machine-gun company" label="MGs" kind="infantry" steps="1" quality="5" defence="0" range="3" fire="5" fire-colour="pink" assault="3" assault-colour="pink"/>
  <profile id="mortars" name="Mortars" kind="gun" steps="1" quality="5" defence="1" range="6" fire="4" fire-colour="green"/>
  <profile id="anti-tank" name="Anti-tank guns" label="AT guns" kind="gun" steps="1" quality="5" defence="1" range="3" fire="5" fire-colour="blue" assault="2" assault-colour="blue"/>
  <profile id="artillery" name="Field battery" label="Battery" kind="gun" steps="1" quality="5" defence="2" range="16" fire="4" fire-colour="orange"/>
  <profile id="tanks" name="Tank squadron" label="Tanks" kind="vehicle" traits="armoured" steps="2" quality="6" defence="-3" range="3" fire="5" fire-colour="white" assault="5" assault-colour="white"/>
  <profile id="carriers" name="Carriers" kind="vehicle" traits="armoured" steps="1" quality="5" defence="-1" range="2" fire="3" fire-colour="pink" assault="3" assault-colour="pink"/>
  <side id="samples" name="Samples">
    <group id="battalion" name="Rifle battalion">
      <team id="battalion-1" profile="rifles" hex="C3"/>
      <team id="battalion-2" profile="rifles" hex="D3"/>
      <team id="battalion-3" profile="machine-guns" hex="E3"/>
      <team id="battalion-4" profile="rifles" hex="F3"/>
      <team id="battalion-5" profile="mortars" hex="G3"/>
    </group>
    <group id="parachute-battalion" name="Parachute battalion">
      <team id="parachute-battalion-1" profile="paratroops" hex="C8"/>
      <team id="parachute-battalion-2" profile="paratroops" hex="D8"/>
      <team id="parachute-battalion-3" profile="paratroops" hex="E8"/>
      <team id="parachute-battalion-4" profile="machine-guns" hex="F8"/>
    </group>
  </side>
</scenario>
