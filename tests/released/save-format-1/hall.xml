<scene nm="Hall">
  <var id="gold"/>
  <var id="only_here" list="'a', 'b'"/>
  <obj id="chest" keep="1" text="{st} {coins}">
    <var id="coins" val="floor(rand(1, 99))"/>
    <st id="shut"><time tm="100" do="only_here[1] = 'é'" go="open"/></st>
    <st id="open"><init do="gold += coins"/><move dx="300" tm="1500" ease="out-back"/></st>
  </obj>
  <obj><time tm="600" scene="cellar.xml" if="gold < 1000"/></obj>
</scene>
