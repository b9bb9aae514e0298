<!-- The fifteen puzzle. Click a tile in line with the gap, or use the arrow keys. -->
<scene nm="Fifteen puzzle" w="800" h="600">
  <res id="table" file="../assets/fifteen/table.png"/>
  <res id="tile" file="../assets/fifteen/tile.png" cols="2"/>
  <res id="button" file="../assets/fifteen/button.png" cols="3"/>
  <res id="banner" file="../assets/fifteen/banner.png"/>
  <res id="click" file="../assets/sounds/click.wav"/>
  <res id="slide" file="../assets/sounds/slide.wav"/>
  <res id="win" file="../assets/sounds/win.wav"/>

  <var id="gapCol" val="3"/> <var id="gapRow" val="3"/>
  <var id="toCol" val="3"/> <var id="toRow" val="3"/>  <!-- where the gap goes next -->
  <var id="dCol" val="0"/> <var id="dRow" val="0"/>    <!-- which way the tiles go -->
  <var id="placed" val="15"/>                          <!-- tiles in their own square -->
  <var id="moves" val="0"/>

  <obj id="table" res="table"/>

  <!-- The shuffle is 80 legal moves, so the puzzle can always be solved. -->
  <obj id="game">
    <var id="mixes" val="0"/>
    <st id="new"> <init do="mixes = 80; moves = 0"/> <set obj="victory" st="hidden" go="mix"/> </st>
    <!-- Along the row and along the column by turns, so that no move undoes the last. -->
    <st id="mix">
      <init do="toCol = (gapCol + mixes % 2 * floor(rand(1, 4))) % 4;
                toRow = (gapRow + (1 - mixes % 2) * floor(rand(1, 4))) % 4"/>
      <time tm="10" do="mixes -= 1" go="push"/>
    </st>
    <st id="play">
      <key code="Left" if="gapCol &lt; 3" do="toCol += 1" go="turn"/>
      <key code="Right" if="gapCol > 0" do="toCol -= 1" go="turn"/>
      <key code="Up" if="gapRow &lt; 3" do="toRow += 1" go="turn"/>
      <key code="Down" if="gapRow > 0" do="toRow -= 1" go="turn"/>
    </st>
    <st id="turn"> <play res="slide" do="moves += 1" go="push"/> </st>
    <!-- Every tile between the gap's two places steps. Sets are queued, so "judge" comes after them. -->
    <st id="push">
      <init do="dCol = clamp(gapCol - toCol, -1, 1); dRow = clamp(gapRow - toRow, -1, 1)"/>
      <set obj="tile" st="step" do="gapCol = toCol; gapRow = toRow" set="1"
           where="(col - gapCol) * (col - toCol) &lt;= 0 and (row - gapRow) * (row - toRow) &lt;= 0"/>
      <set st="judge"/>
    </st>
    <st id="judge"> <init if="mixes > 0" go="mix"/> <time if="placed == 15" go="solved" else="play"/> </st>
    <st id="solved"> <set obj="victory" st="won"/> </st>
  </obj>

  <obj id="tile" count="15" res="tile" x="68 + i % 4 * 112" y="74 + floor(i / 4) * 112">
    <var id="col" val="i % 4"/> <var id="row" val="floor(i / 4)"/> <var id="home" val="1"/>
    <!-- It glides to its square, and is golden if that is its own. -->
    <st id="rest">
      <draw c1="home"/>
      <move tx="68 + col * 112" ty="74 + row * 112" tm="160" ease="out-cubic"/>
      <click if="#game.st == 'play' and (col == gapCol or row == gapRow)" do="toCol = col; toRow = row" set="1"/>
      <set/> <set obj="game" st="turn"/>
    </st>
    <st id="step">
      <init do="col += dCol; row += dRow; placed -= home; home = row * 4 + col == i; placed += home" go="rest"/>
    </st>
    <obj id="number" y="29" w="112" align="center" size="42" text="{i + 1}" color="#4a2a35"/>
  </obj>

  <obj id="title" x="584" y="66" w="180" align="center" size="46" text="Fifteen" color="#fbf0d5"/>
  <obj x="584" y="182" w="180" align="center" size="15" text="MOVES" color="#9fd4c4"/>
  <obj id="counter" x="584" y="204" w="180" align="center" size="54" text="{moves}" color="#f6c660"/>
  <obj id="progress" x="584" y="300" w="180" align="center" size="17" text="{placed} of 15 in place" color="#fbf0d5"/>
  <obj id="help" x="584" y="404" w="180" align="center" size="15" color="#9fd4c4"
       text="Click a tile in line with the gap, or use the arrow keys."/>

  <obj id="again" res="button" x="584" y="500">
    <st id="idle"> <draw c1="0"/> <enter go="over"/> <click go="pressed"/> </st>
    <st id="over"> <draw c1="1"/> <leave go="idle"/> <click go="pressed"/> </st>
    <st id="pressed"> <draw c1="2"/> <play res="click"/> <release if="hover" go="fired" else="idle"/> </st>
    <st id="fired"> <set obj="game" st="new" go="over"/> </st>
    <obj id="label" y="14" w="180" align="center" size="21" text="Shuffle" color="#fffaea"/>
  </obj>

  <obj id="shade" x="68" y="74" w="448" h="448" color="#2a1720" al="0">
    <st id="off"> <init al="0"/> <time if="#victory.st == 'won'" go="on"/> </st>
    <st id="on"> <alpha ta="0.45" tm="450"/> <time if="#victory.st != 'won'" go="off"/> </st>
  </obj>
  <obj id="victory" res="banner" x="92" y="176" al="0">
    <st id="hidden"> <init al="0" sx="0.6" sy="0.6"/> </st>
    <st id="won">
      <play res="win"/>
      <alpha tm="250"/> <alpha ta="1" tm="200"/>
      <scale tm="250"/> <scale ts="1" tm="450" ease="out-back"/>
    </st>
    <obj y="84" w="400" align="center" size="44" text="Solved!" color="#8e3447"/>
    <obj y="144" w="400" align="center" size="20" text="in {moves} moves" color="#4a2a35"/>
  </obj>
</scene>
