<scene game="fixture">
  <var id="volume" val="0.5" lasting="1"/>
  <var id="names" list="'Ann', 'Зоя'" lasting="1"/>
  <obj><key code="N" do="volume = 0.25" scene="hall.xml"/><key code="L" load="1"/></obj>
</scene>
