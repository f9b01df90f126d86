<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="levy-system" name="Epic Armageddon" battleScribeVersion="2.03">
  <sharedProfiles>
    <profile id="p-Bunker" name="Bunker" hidden="false" typeName="Unit"><characteristics><characteristic name="Type">Armoured Vehicle</characteristic><characteristic name="Speed">Immobile</characteristic><characteristic name="Armour">3+</characteristic><characteristic name="CC">-</characteristic><characteristic name="FF">6+</characteristic><characteristic name="Weapons"></characteristic><characteristic name="Range"></characteristic><characteristic name="Firepower"></characteristic><characteristic name="Notes"></characteristic><characteristic name="Unit Notes"></characteristic></characteristics></profile>
    <profile id="p-Unused" name="Unused" hidden="false" typeName="Unit"><characteristics><characteristic name="Type">Infantry</characteristic><characteristic name="Speed">15cm</characteristic><characteristic name="Armour">3+</characteristic><characteristic name="CC">3+</characteristic><characteristic name="FF">3+</characteristic><characteristic name="Weapons"></characteristic><characteristic name="Range"></characteristic><characteristic name="Firepower"></characteristic><characteristic name="Notes"></characteristic><characteristic name="Unit Notes"></characteristic></characteristics></profile>
  </sharedProfiles>
</gameSystem>
