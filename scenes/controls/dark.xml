<!-- The controls, for a dark scene. light.xml says what each colour is for. -->
<scene>
  <var id="ink"      const="1" val="'#f1f4fa'"/>
  <var id="muted"    const="1" val="'#98a7c0'"/>
  <var id="paper"    const="1" val="'#1b2740'"/>
  <var id="well"     const="1" val="'#121b2f'"/>
  <var id="edge"     const="1" val="'#34456a'"/>
  <var id="accent"   const="1" val="'#ffbe4d'"/>
  <var id="onAccent" const="1" val="'#241a05'"/>
  <include file="kit.xml"/>
</scene>
