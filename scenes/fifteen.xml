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
  <var id="placed" val="{count(#tile, home)}"/>
  <var id="moves"/>

  <obj id="table" res="table"/>

  <!-- The shuffle is 80 legal moves, so the puzzle can always be solved. -->
  <obj id="game">
    <var id="mixes"/>
    <st id="new"> <set obj="victory" st="hidden" do="mixes = 80; moves = 0" go="mix"/> </st>
    <!-- Along the row and along the column by turns, so that no move undoes the last. -->
    <st id="mix">
      <init do="toCol = (gapCol + mixes % 2 * floor(rand(1, 4))) % 4;
                toRow = (gapRow + (1 - mixes % 2) * floor(rand(1, 4))) % 4"/>
      <time tm="10" do="mixes -= 1" go="push"/>
    </st>
    <st id="play">
      <key code="Left" if="gapCol &lt; 3" do="toCol += 1" go="turn"/> <key code="Right" if="gapCol > 0" do="toCol -= 1" go="turn"/>
      <key code="Up" if="gapRow &lt; 3" do="toRow += 1" go="turn"/> <key code="Down" if="gapRow > 0" do="toRow -= 1" go="turn"/>
      <when if="placed == 15" go="solved"/>
    </st>
    <st id="turn"> <play res="slide" do="moves += 1" go="push"/> </st>
    <!-- Every tile between the gap's two places steps towards the old one. -->
    <st id="push">
      <init>
        <each n="15" as="k">
          <init if="#tile[k].between"
                do="#tile[k].col += clamp(gapCol - toCol, -1, 1); #tile[k].row += clamp(gapRow - toRow, -1, 1)"/>
        </each>
        <init do="gapCol = toCol; gapRow = toRow"/>
        <init if="mixes > 0" go="mix" else="play"/>
      </init>
    </st>
    <st id="solved"> <set obj="victory" st="won"/> </st>
  </obj>

  <!-- A tile glides to its square, and is golden if that is its own. -->
  <obj id="tile" count="15" res="tile" c1="{home}" x="{68 + col * 112}" y="{74 + row * 112}" glide="160" ease="out-cubic">
    <var id="col" val="i % 4"/> <var id="row" val="floor(i / 4)"/> <var id="home" val="{row * 4 + col == i}"/>
    <var id="between" val="{(col - gapCol) * (col - toCol) &lt;= 0 and (row - gapRow) * (row - toRow) &lt;= 0}"/>
    <click if="#game.st == 'play' and (col == gapCol or row == gapRow)" do="toCol = col; toRow = row">
      <set obj="game" st="turn"/>
    </click>
    <obj id="number" y="29" w="112" align="center" size="42" text="{i + 1}" color="#4a2a35"/>
  </obj>

  <template id="label" x="584" w="180" align="center" size="15" color="#9fd4c4"/>
  <obj id="title" like="label" y="66" size="46" text="Fifteen" color="#fbf0d5"/>
  <obj like="label" y="182" text="MOVES"/>
  <obj id="counter" like="label" y="204" size="54" text="{moves}" color="#f6c660"/>
  <obj id="progress" like="label" y="300" size="17" text="{placed} of 15 in place" color="#fbf0d5"/>
  <obj id="help" like="label" y="404" text="Click a tile in line with the gap, or use the arrow keys."/>

  <obj id="again" res="button" x="584" y="500" c1="{if(down, 2, hover)}">
    <var id="down"/>
    <click do="down = 1"> <play res="click"/> </click>
    <release do="down = 0"> <set if="hover" obj="game" st="new"/> </release>
    <obj like="label" x="0" y="{14 + 4 * down}" size="21" text="Shuffle" color="#fffaea"/>
  </obj>

  <obj id="shade" x="68" y="74" w="448" h="448" color="#2a1720" al="{0.45 * #victory.al}"/>
  <obj id="victory" res="banner" x="92" y="176">
    <st id="hidden"> <init al="0" sx="0.6" sy="0.6"/> </st>
    <st id="won"> <play res="win"/> <alpha ta="1" tm="450" ease="in-quad"/> <scale ts="1" tm="700" ease="in-out-back"/> </st>
    <obj y="84" w="400" align="center" size="44" text="Solved!" color="#8e3447"/>
    <obj y="144" w="400" align="center" size="20" text="in {moves} moves" color="#4a2a35"/>
  </obj>
</scene>
