<res id="k" file="../art/starling.xml"/>
<obj res="k" frame="ship_bleu"/>
<obj res="k"><st><draw frame="shpi_red"/></st></obj>
<obj res="k" frame="ship_red" c1="1"/>
<!--
error 2 ship_blue
error 3 ship_red
error 4 frame
-->
