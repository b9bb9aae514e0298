<TextureAtlas imagePath="sheet.png">
	<SubTexture name="ship_red.png" x="0" y="0" width="16" height="12"/>
	<SubTexture name="ship_blue.png" x="32" y="0" width="14" height="10"/>
	<SubTexture name="flag.png" x="16" y="0" width="16" height="32" rotated="true" frameX="-2" frameY="-4" frameWidth="36" frameHeight="24"/>
</TextureAtlas>
