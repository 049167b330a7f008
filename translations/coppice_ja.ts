<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-notice>Model-translated. No native speaker has reviewed it.</extra-notice>
<context>
<name>coppice</name>
<message>
<location filename="../app/cli/commands.cpp" />
<source>--output is required, since this has no last export to repeat</source>
<translation>繰り返せる前回のエクスポートがないため、--output が必要です</translation>
</message>
<message>
<location filename="../app/cli/commands.cpp" />
<source>its last export, %1, lies outside its own folder; give that as --output</source>
<translation>前回のエクスポート先 %1 はこのフォルダーの外にあります。--output で指定してください</translation>
</message>
<message>
<location filename="../app/cli/commands.cpp" />
<source>note: %1 was copied from outside the document's folder</source>
<translation>注記: %1 をドキュメントのフォルダーの外からコピーしました</translation>
</message>
<message>
<location filename="../app/cli/drag_bench.cpp" />
<source>the plant has no branch to drag</source>
<translation>この植物にはドラッグできる枝がありません</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>%1 is off the terrain; use 0,0 to %2,%3</source>
<translation>%1 は地形の外です。0,0 から %2,%3 の範囲で指定してください</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>there is no sector %1; use whole numbers from 0,0 to %2,%3</source>
<translation>セクター %1 はありません。0,0 から %2,%3 の整数で指定してください</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>caches merge into a cache; use .props</source>
<translation>キャッシュの結合先はキャッシュです。.props を使ってください</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>the forest has no scattered plant</source>
<translation>この森には散布された植物がありません</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>this option is for a single plant; leave it out</source>
<translation>このオプションは単体の植物用です。外してください</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>%1 is neither a .forest file nor a forest preset; %2</source>
<translation>%1 は .forest ファイルでも森のプリセットでもありません。%2</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>note: %1</source>
<translation>注記: %1</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>%1 is not a pair; write two numbers and a comma, such as 10,20</source>
<translation>%1 は数値の組ではありません。10,20 のように 2 つの数値をカンマで区切ってください</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>warning: %1</source>
<translation>警告: %1</translation>
</message>
<message>
<location filename="../app/cli/gallery_command.cpp" />
<source>the sheet would pass the limit of %1 pixels a side; lower --size</source>
<translation>シートが一辺 %1 ピクセルの上限を超えます。--size を下げてください</translation>
</message>
<message>
<location filename="../app/cli/gallery_command.cpp" />
<source>the plants labelled in red have faults</source>
<translation>赤いラベルの植物には問題があります</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing for %1; leave it out</source>
<translation>このオプションは %1 には効果がありません。外してください</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing without %1</source>
<translation>このオプションは %1 がないと効果がありません</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing beside %1; give one of them</source>
<translation>このオプションは %1 と併用すると効果がありません。どちらか一方を指定してください</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a leaf that is not an image</source>
<translation>画像ではない葉</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a forest</source>
<translation>森</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a forest's engine gets a folder; name one as --output, or leave this out</source>
<translation>エンジン向けの森はフォルダーに書き出されます。--output でフォルダーを指定するか、このオプションを外してください</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a picture</source>
<translation>画像</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>an imported model</source>
<translation>インポートしたモデル</translation>
</message>
<message>
<location filename="../app/cli/leaf_commands.cpp" />
<source>the maps go beside a picture; write to a .png file</source>
<translation>マップは画像と同じ場所に出力されます。出力先を .png ファイルにしてください</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>the plant has no branch %1; an export to .json lists their ids</source>
<translation>この植物に枝 %1 はありません。.json にエクスポートすると ID を一覧できます</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>warning: edits.%1 does nothing, since the branch %2 is gone</source>
<translation>警告: 枝 %2 がなくなったため、edits.%1 は効果がありません</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>there is no shape %1; use 1 to %2</source>
<translation>形状 %1 はありません。1 から %2 で指定してください</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>the value is missing; write PATH=VALUE</source>
<translation>値がありません。PATH=VALUE の形で書いてください</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>write NAME=bark, NAME=foliage, NAME=surface or NAME=PLANT:MATERIAL</source>
<translation>NAME=bark、NAME=foliage、NAME=surface、NAME=PLANT:MATERIAL のいずれかで指定してください</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>this option is for a forest; leave it out</source>
<translation>このオプションは森用です。外してください</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>warning: %1; a stand-in takes its place</source>
<translation>警告: %1。代替を使用します</translation>
</message>
<message>
<location filename="../app/cli/play_command.cpp" />
<source>end the name in %1</source>
<translation>名前の末尾を %1 にしてください</translation>
</message>
<message>
<location filename="../app/cli/play_command.cpp" />
<source>%1: the step at %2 s finds nothing to act on</source>
<translation>%1: %2 秒のステップには対象がありません</translation>
</message>
<message>
<location filename="../app/cli/render_command.cpp" />
<source>pictures are PNG; end the name in .png</source>
<translation>画像は PNG 形式です。名前の末尾を .png にしてください</translation>
</message>
<message>
<location filename="../app/cli/render_command.cpp" />
<source>%1 is not a size; write WIDTHxHEIGHT, each from 1 to the limit of %2</source>
<translation>%1 はサイズではありません。WIDTHxHEIGHT の形で、それぞれ 1 から上限の %2 までで指定してください</translation>
</message>
<message>
<location filename="../app/cli/writing.cpp" />
<source>nothing was written; mend that, or give --allow-missing to go on with stand-ins</source>
<translation>何も書き込んでいません。修正するか、--allow-missing を付けて代替で続行してください</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>a scar needs welded wood; click thicker wood, or lower 'Weld limbs from'</source>
<translation>傷跡には結合された木部が必要です。太い部分をクリックするか、「枝を結合する太さ」を下げてください</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>click on a scanned trunk or another obstacle</source>
<translation>スキャンした幹か、ほかの障害物をクリックしてください</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Click the bark to add one, or drag one that you have placed</source>
<translation>樹皮をクリックして追加するか、配置済みのものをドラッグします</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Drag over the bark   ·   Zoom to size the brush</source>
<translation>樹皮の上をドラッグ   ·   ズームでブラシの大きさを変更</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Knot</source>
<translation>節(&amp;K)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Branch &amp;Eye</source>
<translation>枝の跡(&amp;E)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Burl</source>
<translation>こぶ(&amp;B)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Split</source>
<translation>割れ目(&amp;S)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Hollow</source>
<translation>うろ(&amp;H)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Peeled Bark</source>
<translation>はがれた樹皮(&amp;P)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Bracket &amp;Fungi</source>
<translation>サルノコシカケ(&amp;F)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint &amp;Moss</source>
<translation>コケを塗る(&amp;M)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint &amp;Lichen</source>
<translation>地衣類を塗る(&amp;L)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint a &amp;Stain</source>
<translation>染みを塗る(&amp;S)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Clean the Bark</source>
<translation>樹皮をきれいにする(&amp;C)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Sprout from a Sca&amp;n</source>
<translation>スキャンから芽吹かせる(&amp;N)</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Click a scanned trunk where a limb should grow</source>
<translation>スキャンした幹の、枝を生やす位置をクリックします</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>The picked branch</source>
<translation>選択中の枝</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>%1 m long and %2 cm thick, from %3 m up</source>
<translation>長さ %1 m、太さ %2 cm、付け根の高さ %3 m</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>Branches on it: %L1   ·   Leaf cards: %L2</source>
<translation>子の枝: %L1   ·   葉のカード: %L2</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Pic&amp;k</source>
<translation>選択(&amp;K)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Prune</source>
<translation>剪定(&amp;P)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click a branch to remove it and all that it carries</source>
<translation>枝をクリックすると、その先ごと取り除きます</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click where the saw should go</source>
<translation>のこぎりを入れる位置をクリックします</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Cut to a St&amp;ub</source>
<translation>切り詰め(&amp;U)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Snap O&amp;ff</source>
<translation>折る(&amp;F)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click where the branch should break and splinter</source>
<translation>枝が折れて裂ける位置をクリックします</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Bend</source>
<translation>曲げ(&amp;B)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag a branch to bend it   ·   Esc: cancel</source>
<translation>枝をドラッグして曲げます   ·   Esc: キャンセル</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Lengthen</source>
<translation>伸縮(&amp;L)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag along a branch: outward to lengthen it, inward to shorten it</source>
<translation>枝に沿ってドラッグします: 外側へ伸ばし、内側へ縮めます</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Thicken</source>
<translation>太さ調整(&amp;T)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag a branch right to thicken it, left to thin it</source>
<translation>枝を右へドラッグすると太く、左へドラッグすると細くなります</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Slide and Turn</source>
<translation>スライドと回転(&amp;S)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag along the parent to slide, across it to turn   ·   Shift turns a trunk</source>
<translation>親に沿ってドラッグでスライド、横切ると回転   ·   Shift: 幹を回転</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Re-roll</source>
<translation>再生成(&amp;R)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click a branch to grow it another way</source>
<translation>枝をクリックすると、別の形に生え直します</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Draw</source>
<translation>描画(&amp;D)</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Draw a limb from a branch, or a trunk from the ground   ·   Alt+drag: orbit</source>
<translation>枝から大枝を、地面から幹を描きます   ·   Alt+ドラッグ: 周回</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Branch tools</source>
<translation>枝ツール</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Show Wood &amp;Only</source>
<translation>木部のみ表示(&amp;O)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Pick the Pare&amp;nt</source>
<translation>親を選択(&amp;N)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Weathering</source>
<translation>風化(&amp;W)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>S&amp;cars</source>
<translation>傷跡(&amp;C)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Add a Shaper</source>
<translation>シェイパーを追加(&amp;A)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Attractor</source>
<translation>アトラクター(&amp;A)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Prevailing Wind</source>
<translation>卓越風(&amp;P)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Wall</source>
<translation>壁(&amp;W)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Rock</source>
<translation>岩(&amp;R)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Obstacle from a &amp;Model…</source>
<translation>モデルから障害物を作成(&amp;M)…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Boulder by the Roots</source>
<translation>根元の岩(&amp;B)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Scanned Trunk…</source>
<translation>スキャンした幹(&amp;S)…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Volume to &amp;Fill</source>
<translation>満たすボリューム(&amp;F)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Volume to &amp;Keep Within</source>
<translation>収めるボリューム(&amp;K)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>the plant has the most shapers that it can, %1; delete some</source>
<translation>シェイパーの数が上限の %1 に達しています。いくつか削除してください</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Add a Shaper</source>
<translation>シェイパーを追加</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Choose a Scanned Trunk</source>
<translation>スキャンした幹を選択</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Choose an Obstacle</source>
<translation>障害物を選択</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Models (%1)</source>
<translation>モデル (%1)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Reading the model…</source>
<translation>モデルを読み込み中…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>The model could not be read.</source>
<translation>モデルを読み込めませんでした。</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Arrows move it, squares size it, and the ring turns it</source>
<translation>矢印で移動、四角でサイズ変更、リングで回転します</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Adjust a Shaper</source>
<translation>シェイパーを調整</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>the plant has the most hand edits that it can, %L1; delete some</source>
<translation>手動編集の数が上限の %L1 に達しています。いくつか削除してください</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Delete a Shaper</source>
<translation>シェイパーを削除</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Delete an Edit</source>
<translation>編集を削除</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Prune</source>
<translation>剪定</translation>
</message>
<message>
<location filename="../app/directing/drawing.cpp" />
<source>begin a limb on a branch, or a trunk on the ground</source>
<translation>大枝は枝の上から、幹は地面から描き始めてください</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Delete</source>
<translation>削除</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Shapers and hand edits</source>
<translation>シェイパーと手動編集</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>%L1 × %L2 × %L3 m</source>
<translation>%L1 × %L2 × %L3 m</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>%1 (branch gone)</source>
<translation>%1（枝なし）</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Prune, bend or draw branches with the tools beside the view, or add a shaper. Each change is listed here, and follows the sliders.</source>
<translation>ビューの横のツールで枝を剪定したり、曲げたり、描いたりできます。シェイパーも追加できます。変更はここに一覧され、スライダーの操作にも追従します。</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>The plant no longer has this branch, so the edit does nothing. It acts again if the branch returns.</source>
<translation>この枝はなくなったため、この編集は効果がありません。枝が戻ると再び適用されます。</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Switch Off</source>
<translation>オフにする</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Switch On</source>
<translation>オンにする</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>there is not enough memory for this forest</source>
<translation>この森を扱うにはメモリが足りません</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>Saved the forest, and updated %1</source>
<translation>森を保存し、%1 を更新しました</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>Saved the forest, but not its cache: %1</source>
<translation>森は保存しましたが、キャッシュは保存できませんでした: %1</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>untitled</source>
<translation>無題</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>Rename</source>
<translation>名前を変更</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>Reload</source>
<translation>再読み込み</translation>
</message>
<message>
<location filename="../app/documents/live_plant.cpp" />
<source>there is not enough memory for this plant; lower its density</source>
<translation>この植物を扱うにはメモリが足りません。密度を下げてください</translation>
</message>
<message>
<location filename="../app/documents/live_plant.cpp" />
<source>the build was cancelled</source>
<translation>生成はキャンセルされました</translation>
</message>
<message>
<location filename="../app/documents/plant_document.cpp" />
<source>Change %1</source>
<translation>%1を変更</translation>
</message>
<message>
<location filename="../app/environment/environment_panel.cpp" />
<source>Change Season</source>
<translation>季節を変更</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>Play the W&amp;ind</source>
<translation>風を再生(&amp;I)</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>W</source>
<translation>W</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>Move the Sun</source>
<translation>太陽を移動</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>&amp;Export…</source>
<translation>エクスポート(&amp;E)…</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Ctrl+E</source>
<translation>Ctrl+E</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Export A&amp;gain</source>
<translation>再エクスポート(&amp;G)</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>F5</source>
<translation>F5</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Export the Plant</source>
<translation>植物をエクスポート</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>The plant could not be exported.</source>
<translation>植物をエクスポートできませんでした。</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Remember the Export</source>
<translation>エクスポートを記憶</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>The file could not be previewed.</source>
<translation>ファイルをプレビューできませんでした。</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>This copy of Coppice was built without Qt 3D, which the preview needs.</source>
<translation>この Coppice は、プレビューに必要な Qt 3D なしでビルドされています。</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Export</source>
<translation>エクスポート</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;LODs</source>
<translation>LOD(&amp;L)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Model</source>
<translation>モデル(&amp;M)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Set</source>
<translation>セット(&amp;S)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Textures</source>
<translation>テクスチャ(&amp;T)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>LODs</source>
<translation>LOD</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Draws</source>
<translation>ドロー数</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>From</source>
<translation>開始距離</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Overdraw</source>
<translation>オーバードロー</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Silhouette</source>
<translation>シルエット</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Textures</source>
<translation>テクスチャ</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Triangles</source>
<translation>三角形</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Preview the File</source>
<translation>ファイルをプレビュー(&amp;P)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>List the &amp;Files</source>
<translation>ファイルを一覧表示(&amp;F)</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Shows what the export would write, and what each file costs</source>
<translation>エクスポートで書き出されるファイルと、それぞれのコストを表示します</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Opens the last glTF export in another renderer than the viewport's</source>
<translation>最後にエクスポートした glTF を、ビューポートとは別のレンダラーで開きます</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>LOD %1</source>
<translation>LOD %1</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Impostor</source>
<translation>インポスター</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Shadow</source>
<translation>影</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1 ×</source>
<translation>%1 倍</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1%2%</source>
<translation>%1%2%</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1 m</source>
<translation>%1 m</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Click a LOD to see it in the viewport.</source>
<translation>LOD をクリックするとビューポートに表示します。</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Only LOD 0 is written with these settings. Click a LOD to see it in the viewport.</source>
<translation>この設定では LOD 0 のみ書き出されます。LOD をクリックするとビューポートに表示します。</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Measuring…</source>
<translation>計測中…</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exported %1 (%2)</source>
<translation>%1 をエクスポートしました（%2）</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exported to %1. Files written: %2. Unchanged: %3</source>
<translation>%1 にエクスポートしました。書き出したファイル: %2。変更なし: %3</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The document says that it was last exported to %1. Export it there?</source>
<translation>このドキュメントの前回のエクスポート先は %1 と記録されています。そこへエクスポートしますか?</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>%1 was %2, and is now %3</source>
<translation>%1: %2 から %3 に変更</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>This is not what %1 was exported as. Export it under the same name?</source>
<translation>%1 は別の設定でエクスポートされています。同じ名前でエクスポートしますか?</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>These files would be replaced:</source>
<translation>次のファイルが置き換えられます:</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>&amp;Export</source>
<translation>エクスポート(&amp;E)</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>&amp;Replace</source>
<translation>置き換え(&amp;R)</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The export was cancelled</source>
<translation>エクスポートはキャンセルされました</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exporting %1…</source>
<translation>%1 をエクスポート中…</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The export would not match the document, for these reasons:</source>
<translation>次の理由により、書き出した結果はドキュメントと一致しません:</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Export &amp;Anyway</source>
<translation>このままエクスポート(&amp;A)</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Measuring the files…</source>
<translation>ファイルを計測しています…</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>From the camera</source>
<translation>カメラから</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>From the home view, at eye level</source>
<translation>ホームビューの目の高さから</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>The most at eye level</source>
<translation>目の高さでの最大</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>View</source>
<translation>表示</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>%1 triangles and %2 draws all round, before shadows</source>
<translation>全周で三角形 %1、ドローコール %2（影を除く）</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Only Coppice's own view has: %1.</source>
<translation>Coppice のビューにのみ表示されるもの: %1。</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>&amp;Write the Files</source>
<translation>ファイルを書き込む(&amp;W)</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Files of the Export</source>
<translation>エクスポートのファイル</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>File</source>
<translation>ファイル</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>On the disk</source>
<translation>ディスク上</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Size</source>
<translation>サイズ</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Texture memory</source>
<translation>テクスチャメモリ</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Changed</source>
<translation>変更あり</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>New</source>
<translation>新規</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Unchanged</source>
<translation>変更なし</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Files: %1, of %2 in all, in %3</source>
<translation>ファイル: %1、合計 %2、場所 %3</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>The loose images take %1 of texture memory, uncompressed.</source>
<translation>外部画像は非圧縮で %1 のテクスチャメモリを使います。</translation>
</message>
<message>
<location filename="../app/exporting/live_lods.cpp" />
<source>there is not enough memory</source>
<translation>メモリが足りません</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LO&amp;Ds</source>
<translation>LOD(&amp;D)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Impostor</source>
<translation>インポスター(&amp;I)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;0</source>
<translation>LOD 0(&amp;0)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;1</source>
<translation>LOD 1(&amp;1)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;2</source>
<translation>LOD 2(&amp;2)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>The Live &amp;Plant</source>
<translation>編集中の植物(&amp;P)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Side by Side</source>
<translation>並べて表示(&amp;S)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>By &amp;Distance</source>
<translation>距離で切り替え(&amp;D)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;3</source>
<translation>LOD &amp;3</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;4</source>
<translation>LOD &amp;4</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>S&amp;hadow LOD</source>
<translation>影用 LOD(&amp;H)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Colliders</source>
<translation>コライダー(&amp;C)</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>Making the LODs…</source>
<translation>LOD を作成中…</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Add Plants…</source>
<translation>植物を追加…</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Adds other plants to the library</source>
<translation>ほかの植物をライブラリに追加します</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Seasons</source>
<translation>季節</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>States</source>
<translation>状態</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Targets</source>
<translation>ターゲット</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Change the Set</source>
<translation>セットを変更</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Add Plants to the Library</source>
<translation>ライブラリに植物を追加</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Plants (*.tree)</source>
<translation>植物 (*.tree)</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Models: %1. %2</source>
<translation>モデル: %1。%2</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Add a B&amp;iome</source>
<translation>バイオームを追加(&amp;I)</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>From a File…</source>
<translation>ファイルから…</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Add a Biome</source>
<translation>バイオームを追加</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Biomes (*.biome)</source>
<translation>バイオーム (*.biome)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Orbit</source>
<translation>周回(&amp;O)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>1</source>
<translation>1</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>2</source>
<translation>2</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>F&amp;ly</source>
<translation>飛行(&amp;L)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Walk</source>
<translation>歩行(&amp;W)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>3</source>
<translation>3</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Frame the Selection</source>
<translation>選択対象にフォーカス(&amp;F)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>F</source>
<translation>F</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Frame &amp;All</source>
<translation>全体を表示(&amp;A)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Shift+F</source>
<translation>Shift+F</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Go to the &amp;Home View</source>
<translation>ホームビューへ移動(&amp;H)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Home</source>
<translation>Home</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Make This the Home View</source>
<translation>現在の視点をホームビューに設定(&amp;M)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Ctrl+Home</source>
<translation>Ctrl+Home</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Sector Grid</source>
<translation>セクターグリッド(&amp;S)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>X</source>
<translation>X</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Normals</source>
<translation>法線</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Shaded</source>
<translation>シェーディング</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Wireframe by LOD</source>
<translation>LOD 別のワイヤーフレーム</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Wood Alone</source>
<translation>木部のみ</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Set the Home View</source>
<translation>ホームビューを設定</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 layers</source>
<translation>森のレイヤーは最大 %1 個です</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a layer has at most %1 variations</source>
<translation>レイヤーのバリエーションは最大 %1 個です</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 grounds</source>
<translation>森の地表は最大 %1 種類です</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>layer</source>
<translation>レイヤー</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>ground</source>
<translation>地表</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>patches</source>
<translation>まだら</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 props</source>
<translation>森の配置物は最大 %1 個です</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest needs one ground at least</source>
<translation>森には地表が 1 つ以上必要です</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a layer needs one variation at least; delete or hide the layer instead</source>
<translation>レイヤーにはバリエーションが 1 つ以上必要です。代わりにレイヤーを削除するか非表示にしてください</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The plant could not be opened.</source>
<translation>植物を開けませんでした。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The forest was not changed.</source>
<translation>森は変更されませんでした。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Start a new forest from this preset</source>
<translation>このプリセットから新しい森を作成します</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Ctrl+R</source>
<translation>Ctrl+R</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Re&amp;build</source>
<translation>再構築(&amp;B)</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Presets</source>
<translation>プリセット</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Outliner</source>
<translation>アウトライナー</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Inspector</source>
<translation>インスペクター</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Environment</source>
<translation>環境</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>To remove one plant, pick it with Correct Single Plants (Y). To remove all of “%1”, click it in the Outliner and press Delete.</source>
<translation>1 本だけ取り除くには「個々の植物を修正」(Y) で選びます。「%1」をすべて取り除くには、アウトライナーでクリックして Delete を押します。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>To remove “%1”, click it in the Outliner and press Delete.</source>
<translation>「%1」を削除するには、アウトライナーでクリックして Delete を押します。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>… and %1 more</source>
<translation>… ほか %1 件</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The view is not up to date: %1.</source>
<translation>ビューは最新ではありません: %1。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The plants are out of date. Choose Update Vegetation (F7).</source>
<translation>植物が最新ではありません。「植生を更新」（F7）を選んでください。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The forest shows unsaved changes to %1. Save it in the Plant tab to keep them.</source>
<translation>森には %1 の未保存の変更が表示されています。残すには「植物」タブで保存してください。</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Add a Plant</source>
<translation>植物を追加</translation>
</message>
<message>
<location filename="../app/forest/forest_figures.cpp" />
<source>Plants: %1 (meshes: %2)</source>
<translation>植物: %1（メッシュ: %2）</translation>
</message>
<message>
<location filename="../app/forest/forest_figures.cpp" />
<source>%1 × %2 m</source>
<translation>%1 × %2 m</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Grounds are the terrain's textures. Select one to change it, and paint it with G.</source>
<translation>地表は地形のテクスチャです。選択して設定を変更し、G でペイントします。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Each layer scatters its variations by its own rules. Upper layers claim their ground first.</source>
<translation>各レイヤーは独自のルールでバリエーションを散布します。上のレイヤーから先に場所を確保します。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A road levels and paints its way, and keeps plants off it. Draw one with P.</source>
<translation>道は経路を平らにしてペイントし、植物が生えないようにします。P で描きます。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A clearing (C) keeps plants out, and a lake (K) holds water. A region (N) confines the layers and biomes that name it.</source>
<translation>空き地 (C) は植物を入れず、湖 (K) は水をたたえます。領域 (N) は、それを指定したレイヤーとバイオームを限定します。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A river cuts its bed and runs downhill. Draw one with J, from its source.</source>
<translation>川は川床を削り、低い方へ流れます。J で水源から描きます。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A biome brings a whole wood from a file of its own. Lower ones lie over those above.</source>
<translation>バイオームは専用のファイルから森をまるごと持ち込みます。下のものが上のものに重なります。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Pick scattered plants with Y, and remove, move, turn, scale, swap or pin them.</source>
<translation>Y で散布された植物を選び、削除、移動、回転、拡大縮小、入れ替え、固定ができます。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Props are placed by hand: trees and models with T, markers for the game with M.</source>
<translation>プロップは手動で置きます。樹木とモデルは T、ゲーム用のマーカーは M です。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Search all settings</source>
<translation>すべての設定を検索</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>%1 in %2</source>
<translation>%2 の %1</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>None</source>
<translation>なし</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>No setting matches.</source>
<translation>一致する設定はありません。</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>These are the first matches. Type more to narrow them.</source>
<translation>一致した項目の一部です。さらに入力すると絞り込めます。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>&amp;Import Terrain…</source>
<translation>地形をインポート(&amp;I)…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Ctrl+I</source>
<translation>Ctrl+I</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Import a Terrain</source>
<translation>地形をインポート</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export &amp;Heights…</source>
<translation>ハイトマップをエクスポート(&amp;H)…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export Splat &amp;Map…</source>
<translation>スプラットマップをエクスポート(&amp;M)…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Save Layers as a &amp;Biome…</source>
<translation>レイヤーをバイオームとして保存(&amp;B)…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Forest</source>
<translation>森をエクスポート</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>The changes in the Plant tab are not exported until that plant is saved.</source>
<translation>「植物」タブでの変更は、その植物を保存するまでエクスポートされません。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Choose an engine for a level that runs there. You will see its files and their cost before they are written.</source>
<translation>エンジンを選ぶと、そこで動くレベルを書き出します。書き込む前にファイルとそのコストを確認できます。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Choose a Folder for the Package</source>
<translation>パッケージのフォルダーを選択</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>The file could not be exported.</source>
<translation>ファイルをエクスポートできませんでした。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Heights</source>
<translation>ハイトマップをエクスポート</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>PNG, 16 bits (*.png)</source>
<translation>PNG 16 ビット (*.png)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>TIFF, 16 bits (*.tif)</source>
<translation>TIFF 16 ビット (*.tif)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Unreal raw, 16 bits (*.r16)</source>
<translation>Unreal RAW 16 ビット (*.r16)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Raw, in metres (*.r32)</source>
<translation>RAW メートル単位 (*.r32)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Unity raw, 16 bits (*.raw)</source>
<translation>Unity RAW 16 ビット (*.raw)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Its values are metres, from %1 to %2.</source>
<translation>値はメートル単位で、%1 から %2 です。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Black is at %1 m and white at %2 m.</source>
<translation>黒は %1 m、白は %2 m です。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Exported %1</source>
<translation>%1 をエクスポートしました</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>It has %1 by %2 samples, %3 m apart.</source>
<translation>サンプル数は %1 × %2、間隔は %3 m です。</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Save Layers as a Biome</source>
<translation>レイヤーをバイオームとして保存</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Splat Map</source>
<translation>スプラットマップをエクスポート</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>PNG (*.png)</source>
<translation>PNG (*.png)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Exported %1: red and green are grounds' numbers, and blue blends them</source>
<translation>%1 をエクスポートしました: 赤と緑は地表の番号、青はそのブレンド率です</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Forest viewport</source>
<translation>森のビューポート</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Growing the forest…</source>
<translation>森を生成中…</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Alt+drag</source>
<translation>Alt+ドラッグ</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Drag</source>
<translation>ドラッグ</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>%1: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun</source>
<translation>%1: 周回   ·   右ドラッグ: パン   ·   ホイール: ズーム   ·   Ctrl+ドラッグ: 太陽</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>WASD: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Right drag: look</source>
<translation>WASD: 飛行   ·   Q、E: 下降、上昇   ·   Shift: 加速   ·   右ドラッグ: 見回す</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>WASD: walk   ·   Shift: run   ·   Right drag: look</source>
<translation>WASD: 歩く   ·   Shift: 走る   ·   右ドラッグ: 見回す</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Drawing…</source>
<translation>描画中…</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Layer</source>
<translation>レイヤーを追加(&amp;L)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+L</source>
<translation>Ctrl+L</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Variation</source>
<translation>バリエーションを追加(&amp;V)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+B</source>
<translation>Ctrl+B</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Ground</source>
<translation>地表を追加(&amp;G)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a Layer That Paints Ground</source>
<translation>地表を塗るレイヤーを追加</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Edit This Plant</source>
<translation>この植物を編集(&amp;E)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Return</source>
<translation>Ctrl+Return</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>F2</source>
<translation>F2</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Re&amp;name</source>
<translation>名前を変更(&amp;N)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+D</source>
<translation>Ctrl+D</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>D&amp;uplicate</source>
<translation>複製(&amp;U)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Up</source>
<translation>Ctrl+Up</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Move U&amp;p</source>
<translation>上へ移動(&amp;P)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Down</source>
<translation>Ctrl+Down</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Move Do&amp;wn</source>
<translation>下へ移動(&amp;W)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Delete</source>
<translation>削除(&amp;D)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Del</source>
<translation>Del</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Copy Layers</source>
<translation>レイヤーをコピー</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Paste Layers</source>
<translation>レイヤーを貼り付け</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Hide or Show the Layer</source>
<translation>レイヤーの表示を切り替え(&amp;H)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Switch the Layer On or Off</source>
<translation>レイヤーのオン/オフ(&amp;S)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Reverse the River</source>
<translation>川の向きを反転</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Keep the Layer to This Area</source>
<translation>レイヤーをこのエリアに限定</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Clear Its Strokes</source>
<translation>ストロークを消去(&amp;C)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Clear L&amp;ost Strokes</source>
<translation>対象のないストロークを消去(&amp;O)</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Keep “%1” to This Area</source>
<translation>「%1」をこのエリアに限定(&amp;K)</translation>
</message>
<message>
<location filename="../app/forest/layer_clipboard.cpp" />
<source>the clipboard holds no layers; copy some from the outliner first</source>
<translation>クリップボードにレイヤーがありません。先にアウトライナーでコピーしてください</translation>
</message>
<message>
<location filename="../app/forest/map_view.cpp" />
<source>X %1   Z %2   Height %3 m</source>
<translation>X %1   Z %2   高さ %3 m</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Forest</source>
<translation>森</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Terrain</source>
<translation>地形</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Grounds</source>
<translation>地表</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Layers</source>
<translation>レイヤー</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Roads</source>
<translation>道</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Areas</source>
<translation>エリア</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Rivers</source>
<translation>川</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Biomes</source>
<translation>バイオーム</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Corrected plants</source>
<translation>修正した植物</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>%2, %3 in %1</source>
<translation>%2, %3 (%1)</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Props</source>
<translation>プロップ</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Marker</source>
<translation>マーカー</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Hide its plants from the view, or show them</source>
<translation>この植物をビューで隠す、または表示する</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Switch this layer on or off</source>
<translation>このレイヤーのオン/オフを切り替えます</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>gone</source>
<translation>消失</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>The rules no longer grow this plant</source>
<translation>この植物はもうルールでは生えません</translation>
</message>
<message>
<location filename="../app/forest/plant_link.cpp" />
<source>Use the Saved Plant</source>
<translation>保存した植物を使用</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Groups</source>
<translation>グループ</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Save the Selection as a Group…</source>
<translation>選択をグループとして保存…</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Delete a Group…</source>
<translation>グループを削除…</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Delete a Group</source>
<translation>グループを削除</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Name:</source>
<translation>名前:</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be deleted.</source>
<translation>グループを削除できませんでした。</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Save as a Group</source>
<translation>グループとして保存</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>My group</source>
<translation>マイグループ</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Replace your group %1?</source>
<translation>グループ %1 を置き換えますか?</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be saved.</source>
<translation>グループを保存できませんでした。</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be opened.</source>
<translation>グループを開けませんでした。</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>There is no heat map: %1.</source>
<translation>ヒートマップを表示できません: %1。</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>%1: %2% chance here</source>
<translation>%1: ここでの確率は %2%</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>%1: nothing grows here</source>
<translation>%1: ここには生えません</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Add a layer to give it rules.</source>
<translation>ルールを設定するには、レイヤーを追加してください。</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Image Mask</source>
<translation>画像マスク</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>R&amp;ules</source>
<translation>ルール(&amp;U)</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Shift+R</source>
<translation>Shift+R</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>The rules that place the selected layer's plants (Shift+R)</source>
<translation>選択中のレイヤーの植物を配置するルール（Shift+R）</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>I</source>
<translation>I</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Pro&amp;be the Rules</source>
<translation>ルールを調べる(&amp;B)</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Manual</source>
<translation>手動</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Change the Update Mode</source>
<translation>更新モードを変更</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Leave the plants as they are until Update Vegetation is chosen. For huge worlds.</source>
<translation>「植生を更新」を選ぶまで植物をそのままにします。広大なワールド向けです。</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>F7</source>
<translation>F7</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Update &amp;Vegetation</source>
<translation>植生を更新(&amp;V)</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Update</source>
<translation>更新</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Layer</source>
<translation>レイヤー</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Rules</source>
<translation>ルール</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Import Terrain: %1</source>
<translation>地形のインポート: %1</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The terrain from above</source>
<translation>上から見た地形</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Extent</source>
<translation>全幅(&amp;E)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>From the first column of samples to the last</source>
<translation>サンプルの最初の列から最後の列までの距離</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The file's own</source>
<translation>ファイルのまま</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Keep the file's own heights</source>
<translation>ファイルの高さをそのまま使用(&amp;K)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Samples of 8 or 16 bits have no unit, and run from 0 to 255 m</source>
<translation>8 ビットや 16 ビットのサンプルには単位がなく、0～255 m として扱われます</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Lowest height</source>
<translation>最低高度(&amp;L)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The height of black, or of the lowest sample of a file in metres</source>
<translation>黒の高さ。メートル単位のファイルでは最も低いサンプルの高さ</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Highest height</source>
<translation>最高高度(&amp;H)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The height of white, or of the highest sample of a file in metres</source>
<translation>白の高さ。メートル単位のファイルでは最も高いサンプルの高さ</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Flip top to bottom</source>
<translation>上下を反転(&amp;F)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Unity's raw files begin with the bottom row</source>
<translation>Unity の RAW ファイルは最下行から始まります</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Transpose</source>
<translation>転置(&amp;T)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Transpose each chunk</source>
<translation>チャンクごとに転置(&amp;T)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>For terrains from before May 2024, whose chunks do not meet otherwise</source>
<translation>2024 年 5 月より前の地形用です。転置しないとチャンクがつながりません</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Swaps rows and columns</source>
<translation>行と列を入れ替えます</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Zero is a hole</source>
<translation>0 を穴にする(&amp;Z)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Otherwise it is the lowest ground</source>
<translation>オフの場合は最も低い地面になります</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Import</source>
<translation>インポート</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source> m</source>
<translation> m</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Samples</source>
<translation>サンプル(&amp;S)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The guess is the reading that gives the smoothest ground</source>
<translation>自動判定では、地面が最も滑らかになる読み方を選びます</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>16 bits</source>
<translation>16 ビット</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>32-bit float</source>
<translation>32 ビット浮動小数点</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>8 bits</source>
<translation>8 ビット</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Guess</source>
<translation>自動判定</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Byte order</source>
<translation>バイト順(&amp;B)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The wrong one looks like noise</source>
<translation>間違っているとノイズのように見えます</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Big-endian (Mac)</source>
<translation>ビッグエンディアン（Mac）</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Little-endian (Windows)</source>
<translation>リトルエンディアン（Windows）</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Columns</source>
<translation>列数(&amp;C)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The samples in each row of an oblong file</source>
<translation>長方形のファイルの 1 行あたりのサンプル数</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>E&amp;ncoding</source>
<translation>エンコード(&amp;N)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Map tiles spread each height over red, green and blue</source>
<translation>地図タイルは高さを赤・緑・青に分けて保存します</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop bottom</source>
<translation>下を切り取る</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop left</source>
<translation>左を切り取る</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop right</source>
<translation>右を切り取る</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop top</source>
<translation>上を切り取る</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%</source>
<translation>%</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop</source>
<translation>切り取り</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Resample</source>
<translation>再サンプリング(&amp;R)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The samples that each row has in the end</source>
<translation>最終的な 1 行あたりのサンプル数</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Reading…</source>
<translation>読み込み中…</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>there is not enough memory for this terrain; scale it down</source>
<translation>この地形を扱うにはメモリが足りません。縮小してください</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The file cannot be read</source>
<translation>ファイルを読み込めません</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Other chunks have faults too.</source>
<translation>他のチャンクにも問題があります。</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1 × %2 samples, %3 bits</source>
<translation>%1 × %2 サンプル、%3 ビット</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1 × %2 samples, %3-bit float</source>
<translation>%1 × %2 サンプル、%3 ビット浮動小数点</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1, big-endian</source>
<translation>%1、ビッグエンディアン</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1, little-endian</source>
<translation>%1、リトルエンディアン</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Heights from %1 to %2 m</source>
<translation>高さ %1～%2 m</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>No holes</source>
<translation>穴なし</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Samples in holes, shown pink: %1</source>
<translation>穴のサンプル数（ピンクで表示）: %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>[ and ]: size</source>
<translation>[ と ]: サイズ</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: raise   ·   Shift+drag: lower   ·   %1</source>
<translation>ドラッグ: 上げる   ·   Shift+ドラッグ: 下げる   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: smooth   ·   %1</source>
<translation>ドラッグ: 滑らかにする   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: level to the height where it begins   ·   %1</source>
<translation>ドラッグ: 開始点の高さにならす   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: paint the ground   ·   %1</source>
<translation>ドラッグ: 地表をペイント   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: cut a hole   ·   Shift+drag: fill it   ·   %1</source>
<translation>ドラッグ: 穴を開ける   ·   Shift+ドラッグ: 埋める   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: char the ground and its plants   ·   Shift+drag: restore   ·   %1</source>
<translation>ドラッグ: 地面と植物を焦がす   ·   Shift+ドラッグ: 戻す   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: paint the mask %1   ·   Shift+drag: the opposite   ·   %2</source>
<translation>ドラッグ: マスク %1 をペイント   ·   Shift+ドラッグ: 逆の効果   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Add a layer to paint its density</source>
<translation>密度をペイントするには、レイヤーを追加してください</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: thin out %1   ·   Shift+drag: restore   ·   %2</source>
<translation>ドラッグ: %1 を間引く   ·   Shift+ドラッグ: 戻す   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: sow %1   ·   Shift+drag: clear   ·   %2</source>
<translation>ドラッグ: %1 を生やす   ·   Shift+ドラッグ: 消す   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint the Ground</source>
<translation>地表をペイント</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Cut a Hole</source>
<translation>穴を開ける</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Fill a Hole</source>
<translation>穴を埋める</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint a Mask</source>
<translation>マスクをペイント</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint the Density</source>
<translation>密度をペイント</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint a Burn</source>
<translation>焼け跡をペイント</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Sculpt</source>
<translation>スカルプト</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Click a plant, or drag a lasso round several   ·   Shift: add more</source>
<translation>植物をクリック、または投げ縄で囲む   ·   Shift: 追加</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Picked: %1   ·   Drag: move   ·   Delete: remove   ·   , .: turn   ·   - =: scale   ·   Enter: pin</source>
<translation>選択中: %1   ·   ドラッグ: 移動   ·   Delete: 削除   ·   , .: 回転   ·   - =: 拡大縮小   ·   Enter: 固定</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Move Plants</source>
<translation>植物を移動</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Remove Plants</source>
<translation>植物を削除</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Pin Plants</source>
<translation>植物を固定</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Turn Plants</source>
<translation>植物を回転</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Scale Plants</source>
<translation>植物を拡大縮小</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Restore Plants</source>
<translation>植物を元に戻す</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Swap Plants</source>
<translation>植物を入れ替え</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>pebbles</source>
<translation>小石</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Double click or Enter: finish   ·   Backspace: take a point back   ·   Esc: give up</source>
<translation>ダブルクリックまたは Enter: 完了   ·   Backspace: 1 点戻す   ·   Esc: 中止</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the clearing, or drag to draw it</source>
<translation>空き地を囲むようにクリックするか、ドラッグして描きます</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the region, or drag to draw it</source>
<translation>領域を囲むようにクリックするか、ドラッグして描きます</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click along the road's way, or drag to draw it</source>
<translation>道の経路に沿ってクリックするか、ドラッグして描きます</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the lake's shore, or drag to draw it</source>
<translation>湖岸に沿ってクリック、またはドラッグで描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click along the river from its source down, or drag to draw it</source>
<translation>水源から川に沿ってクリック、またはドラッグで描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>clearing</source>
<translation>空き地</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>lake</source>
<translation>湖</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>region</source>
<translation>領域</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>river</source>
<translation>川</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>road</source>
<translation>道</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Clearing</source>
<translation>空き地を描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Lake</source>
<translation>湖を描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Region</source>
<translation>領域を描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Road</source>
<translation>道を描く</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a River</source>
<translation>川を描く</translation>
</message>
<message>
<location filename="../app/forest/tools/probe_tool.cpp" />
<source>Add a layer to probe its rules</source>
<translation>ルールを調べるには、レイヤーを追加してください</translation>
</message>
<message>
<location filename="../app/forest/tools/probe_tool.cpp" />
<source>Click: see why %1 grows there or not   ·   Esc: put it away</source>
<translation>クリック: %1 が生える理由、生えない理由を表示   ·   Esc: 閉じる</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Click: place a marker   ·   Drag: place it and turn it</source>
<translation>クリック: マーカーを配置   ·   ドラッグ: 配置して回転</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Click: place the plant   ·   Drag: place it and turn it</source>
<translation>クリック: 植物を配置   ·   ドラッグ: 配置して回転</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Place a Marker</source>
<translation>マーカーを配置</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Place a Plant</source>
<translation>植物を配置</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Drag a point or the line: move   ·   Double click: add a point   ·   Delete: remove</source>
<translation>点や線をドラッグ: 移動   ·   ダブルクリック: 点を追加   ·   Delete: 削除</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Drag it: move   ·   Delete: remove   ·   Ctrl+D: duplicate</source>
<translation>ドラッグ: 移動   ·   Delete: 削除   ·   Ctrl+D: 複製</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Click a plant, a marker or a line: select   ·   Double click: go there</source>
<translation>植物、マーカー、線をクリック: 選択   ·   ダブルクリック: そこへ移動</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Move</source>
<translation>移動</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Add a Point</source>
<translation>点を追加</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>&amp;Select</source>
<translation>選択(&amp;S)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>V</source>
<translation>V</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Correct S&amp;ingle Plants</source>
<translation>個々の植物を修正(&amp;I)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Y</source>
<translation>Y</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>&amp;Raise</source>
<translation>上げる(&amp;R)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>R</source>
<translation>R</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>O</source>
<translation>O</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Sm&amp;ooth</source>
<translation>スムーズ(&amp;O)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>F&amp;latten</source>
<translation>平坦化(&amp;L)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>L</source>
<translation>L</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Cut &amp;Holes</source>
<translation>穴を開ける(&amp;H)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>H</source>
<translation>H</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>G</source>
<translation>G</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint &amp;Ground</source>
<translation>地表をペイント(&amp;G)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>B</source>
<translation>B</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint &amp;Density</source>
<translation>密度をペイント(&amp;D)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint an Old B&amp;urn</source>
<translation>古い焼け跡をペイント(&amp;U)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>U</source>
<translation>U</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Place a &amp;Tree or Model</source>
<translation>樹木やモデルを配置(&amp;T)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>T</source>
<translation>T</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>M</source>
<translation>M</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Place a &amp;Marker</source>
<translation>マーカーを配置(&amp;M)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Ro&amp;ad</source>
<translation>道を描く(&amp;A)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>P</source>
<translation>P</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Ri&amp;ver</source>
<translation>川を描く(&amp;V)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>J</source>
<translation>J</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a La&amp;ke</source>
<translation>湖を描く(&amp;K)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>K</source>
<translation>K</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>C</source>
<translation>C</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a &amp;Clearing</source>
<translation>空き地を描く(&amp;C)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Regio&amp;n</source>
<translation>領域を描く(&amp;N)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>N</source>
<translation>N</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Small&amp;er Brush</source>
<translation>ブラシを小さく(&amp;E)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>[</source>
<translation>[</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Larger &amp;Brush</source>
<translation>ブラシを大きく(&amp;B)</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>]</source>
<translation>]</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Turn Left</source>
<translation>左に回転</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Turn Right</source>
<translation>右に回転</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Make Smaller</source>
<translation>縮小</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Make Larger</source>
<translation>拡大</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Swap for Another Variation</source>
<translation>別のバリエーションと入れ替え</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Radius</source>
<translation>半径</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Strength</source>
<translation>強さ</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Density</source>
<translation>密度</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Width</source>
<translation>幅</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Lasso those over</source>
<translation>投げ縄の最小の高さ</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Class</source>
<translation>クラス</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Ground</source>
<translation>地表</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Biome: %1</source>
<translation>バイオーム: %1</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Mask: %1</source>
<translation>マスク: %1</translation>
</message>
<message>
<location filename="../app/inspector/bark_chooser.cpp" />
<source>Choose a Bark</source>
<translation>樹皮を選択</translation>
</message>
<message>
<location filename="../app/inspector/curve_editor.cpp" />
<source>Click to add a point, drag to move it, right-click to remove it</source>
<translation>クリックで点を追加、ドラッグで移動、右クリックで削除します</translation>
</message>
<message>
<location filename="../app/inspector/model_notes.cpp" />
<source>The model was read, but not all that it has:</source>
<translation>モデルを読み込みましたが、次の内容は含まれません:</translation>
</message>
<message>
<location filename="../app/inspector/number_editor.cpp" />
<source>Use a number from %1 to %2</source>
<translation>%1 から %2 の数値を入力してください</translation>
</message>
<message>
<location filename="../app/inspector/parameter_panel.cpp" />
<source>Pick a random seed</source>
<translation>シードをランダムに選びます</translation>
</message>
<message>
<location filename="../app/inspector/parameter_panel.cpp" />
<source>Show the random spread and the curve along the parent</source>
<translation>ばらつきと、親に沿ったカーブを表示します</translation>
</message>
<message>
<location filename="../app/inspector/parameter_row.cpp" />
<source>Reset to the value that it had when opened</source>
<translation>開いたときの値に戻します</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Choose…</source>
<translation>選択…</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>A Plant or Model &amp;File…</source>
<translation>植物またはモデルのファイル(&amp;F)…</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Choose a Plant</source>
<translation>植物を選択</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Plants and models (%1)</source>
<translation>植物とモデル (%1)</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Opening %1…</source>
<translation>%1 を開いています…</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Draw or Choose the Leaf</source>
<translation>葉を描く/選ぶ</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Bark</source>
<translation>樹皮</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Leaf</source>
<translation>葉</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Part</source>
<translation>パーツ</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Shape</source>
<translation>形状</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Twig</source>
<translation>小枝</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Year</source>
<translation>時期</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Material</source>
<translation>マテリアル</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Part: %1</source>
<translation>パーツ: %1</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Trunk %1 cm across</source>
<translation>幹の直径 %1 cm</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Leaves %1 cm long</source>
<translation>葉の長さ %1 cm</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>%1: %2</source>
<translation>%1: %2</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Select a part in the list of parts to shape it.</source>
<translation>形を整えるパーツをパーツ一覧から選択してください。</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>No other setting matches.</source>
<translation>他に一致する設定はありません。</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Such as 0.03 * sin(20 * y) * x</source>
<translation>例: 0.03 * sin(20 * y) * x</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Use generated ground</source>
<translation>生成した地面を使用</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Use no image</source>
<translation>画像を使用しない</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Terrains (%1)</source>
<translation>地形 (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>HDR panoramas (%1)</source>
<translation>HDR パノラマ (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Images (%1)</source>
<translation>画像 (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>The file could not be opened.</source>
<translation>ファイルを開けませんでした。</translation>
</message>
<message>
<location filename="../app/inspector/value_editor.cpp" />
<source>The plant's own leaf</source>
<translation>この植物の葉</translation>
</message>
<message>
<location filename="../app/inspector/value_editor.cpp" />
<source>Edit…</source>
<translation>編集…</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>&amp;Language</source>
<translation>言語(&amp;L)</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>The language changes when Coppice next starts.</source>
<translation>言語は次回の Coppice 起動時に切り替わります。</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>German and Japanese are model-translated.</source>
<translation>ドイツ語と日本語はモデルによる翻訳です。</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>As the System</source>
<translation>システムに合わせる</translation>
</message>
<message>
<location filename="../app/leaf/grips.cpp" />
<source>Stalk</source>
<translation>葉柄</translation>
</message>
<message>
<location filename="../app/leaf/grips.cpp" />
<source>Tip</source>
<translation>先端</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Import a Drawing or Scan…</source>
<translation>図形やスキャンをインポート(&amp;I)…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Choose the &amp;Shapes…</source>
<translation>形状を選択(&amp;S)…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Export the Leaf…</source>
<translation>葉をエクスポート(&amp;E)…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+E</source>
<translation>Ctrl+Shift+E</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Copy as SVG</source>
<translation>SVG としてコピー(&amp;C)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Paste an Outline</source>
<translation>輪郭を貼り付け(&amp;P)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Add to the Library…</source>
<translation>ライブラリに追加(&amp;A)…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Open the Library's &amp;Folder</source>
<translation>ライブラリのフォルダーを開く(&amp;F)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+C</source>
<translation>Ctrl+Shift+C</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+V</source>
<translation>Ctrl+Shift+V</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Importing %1…</source>
<translation>%1 をインポート中…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Import a Leaf</source>
<translation>葉をインポート</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Found %1 leaves in %2</source>
<translation>%2 から葉が %1 枚見つかりました</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf is now %1</source>
<translation>葉を %1 に変更しました</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Took %1 of the %2 shapes in %3. Leaf &gt; Choose the Shapes takes others.</source>
<translation>%3 の形状 %2 個のうち %1 個を取り込みました。他の形状は「葉 &gt; 形状を選択」で選べます。</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The card is now %1. Its cut-out and its base are in the Leaf tab.</source>
<translation>カードは %1 になりました。切り抜きと根元は「葉」タブで編集できます。</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be imported.</source>
<translation>葉をインポートできませんでした。</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Import an Image</source>
<translation>画像をインポート</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the pasted text</source>
<translation>貼り付けたテキスト</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Drawings and scans (%1)</source>
<translation>図形とスキャン (%1)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the clipboard holds no SVG, FXG, path data or leaf file</source>
<translation>クリップボードに SVG、FXG、パスデータ、葉のファイルのいずれもありません</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the drawing</source>
<translation>図形</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Export the Leaf</source>
<translation>葉をエクスポート</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>FXG outline (*.fxg)</source>
<translation>FXG の輪郭 (*.fxg)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Flat blade (*.glb)</source>
<translation>平らな葉身 (*.glb)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>SVG outline (*.svg)</source>
<translation>SVG の輪郭 (*.svg)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Texture maps (*.png)</source>
<translation>テクスチャマップ (*.png)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>%1-leaf</source>
<translation>%1-葉</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be exported.</source>
<translation>葉をエクスポートできませんでした。</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Add to the Library</source>
<translation>ライブラリに追加</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The name of this leaf:</source>
<translation>この葉の名前:</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The library has a leaf of this name. Replace it?</source>
<translation>ライブラリに同じ名前の葉があります。置き換えますか？</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be added.</source>
<translation>葉を追加できませんでした。</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Blade</source>
<translation>葉身</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Twig Card</source>
<translation>小枝カード</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Mesh</source>
<translation>メッシュ</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1 vertices</source>
<translation>頂点 %1</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1 of %2 vertices</source>
<translation>頂点 %1 / %2</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1   ·   %2% of the area is wasted</source>
<translation>%1   ·   無駄な面積 %2%</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%L1 triangles</source>
<translation>三角形 %L1</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>Search</source>
<translation>検索</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>Leaf library</source>
<translation>葉のライブラリ</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>leaves</source>
<translation>葉</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>petals</source>
<translation>花びら</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>yours</source>
<translation>ユーザー</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Insert a Node</source>
<translation>ノードを挿入</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Change a Node</source>
<translation>ノードを変更</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Nudge Nodes</source>
<translation>ノードを微調整</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to move   ·   Double-click: corner or smooth</source>
<translation>ドラッグ: 移動   ·   ダブルクリック: コーナー/スムーズの切り替え</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to shape the curve   ·   Alt: this handle alone</source>
<translation>ドラッグ: カーブを調整   ·   Alt: このハンドルのみ</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to bend   ·   Double-click: add a node</source>
<translation>ドラッグ: 曲げる   ·   ダブルクリック: ノードを追加</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>The leaf hangs from its stalk and points to its tip</source>
<translation>葉は葉柄で枝に付き、先端の方向を向きます</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to scale   ·   Shift: in proportion   ·   Ctrl: from the middle</source>
<translation>ドラッグ: 拡大縮小   ·   Shift: 比率を固定   ·   Ctrl: 中心基準</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to turn   ·   Shift: in steps of 15°</source>
<translation>ドラッグ: 回転   ·   Shift: 15° 刻み</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag nodes or edges   ·   Right drag: pan   ·   Wheel: zoom</source>
<translation>ノードや辺をドラッグ   ·   右ドラッグ: パン   ·   ホイール: ズーム</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move a Handle</source>
<translation>ハンドルを移動</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Bend an Edge</source>
<translation>辺を曲げる</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move a Marker</source>
<translation>マーカーを移動</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Scale Nodes</source>
<translation>ノードを拡大縮小</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Turn Nodes</source>
<translation>ノードを回転</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move Nodes</source>
<translation>ノードを移動</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Edit &amp;Nodes</source>
<translation>ノードを編集(&amp;N)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Draw a New Leaf</source>
<translation>新しい葉を描く(&amp;D)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Add a Shape</source>
<translation>形状を追加(&amp;A)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Cut a &amp;Hole</source>
<translation>穴を開ける(&amp;H)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Mirror</source>
<translation>ミラー(&amp;M)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Snap to the Grid and to Nodes</source>
<translation>グリッドとノードにスナップ(&amp;S)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Fit the View</source>
<translation>ビューに合わせる(&amp;F)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Select A&amp;ll Nodes</source>
<translation>すべてのノードを選択(&amp;L)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Insert Nodes</source>
<translation>ノードを挿入(&amp;I)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>D&amp;elete Nodes</source>
<translation>ノードを削除(&amp;E)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make &amp;Corners</source>
<translation>コーナーにする(&amp;C)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+C</source>
<translation>Shift+C</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make Sm&amp;ooth</source>
<translation>スムーズにする(&amp;O)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+S</source>
<translation>Shift+S</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make S&amp;traight</source>
<translation>直線にする(&amp;T)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+L</source>
<translation>Shift+L</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make &amp;Quadratic</source>
<translation>2 次曲線にする(&amp;Q)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+Q</source>
<translation>Shift+Q</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make C&amp;ubic</source>
<translation>3 次曲線にする(&amp;U)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+U</source>
<translation>Shift+U</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Du&amp;plicate the Shape</source>
<translation>形状を複製(&amp;P)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shape o&amp;r Hole</source>
<translation>形状/穴の切り替え(&amp;R)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+H</source>
<translation>Shift+H</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>S&amp;wap Stalk and Tip</source>
<translation>葉柄と先端を入れ替え(&amp;W)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Delete Nodes</source>
<translation>ノードを削除</translation>
</message>
<message>
<location filename="../app/leaf/outline_canvas.cpp" />
<source>Leaf outline</source>
<translation>葉の輪郭</translation>
</message>
<message>
<location filename="../app/leaf/outline_canvas.cpp" />
<source>That change was not kept: %1.</source>
<translation>その変更は適用されませんでした: %1。</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>a hole must be smaller than the largest shape</source>
<translation>穴は最大の形状より小さくする必要があります</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Draw a Leaf</source>
<translation>葉を描く</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Add an Outline</source>
<translation>輪郭を追加</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Remove an Outline</source>
<translation>輪郭を削除</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Ctrl+U</source>
<translation>Ctrl+U</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Source Te&amp;xt</source>
<translation>ソーステキスト(&amp;X)</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>The leaves on a twig take these outlines in turn</source>
<translation>小枝の葉には、これらの輪郭が順番に使われます</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Add a Copy of This Outline</source>
<translation>この輪郭のコピーを追加</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Remove This Outline</source>
<translation>この輪郭を削除</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Enter or the first node closes the shape   ·   Backspace: one step back   ·   Esc: cancel</source>
<translation>Enter または最初のノード: 形状を閉じる   ·   Backspace: 1 つ戻る   ·   Esc: キャンセル</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Click: corner   ·   Drag: curve   ·   Ctrl+click: a quadratic's control point</source>
<translation>クリック: コーナー   ·   ドラッグ: カーブ   ·   Ctrl+クリック: 2 次曲線の制御点</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Draw one half, from the midrib back to it.</source>
<translation>主脈から始めて主脈に戻るように、片側だけを描きます。</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Add a Shape</source>
<translation>形状を追加</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>What Does %1 Show?</source>
<translation>%1 には何が写っていますか?</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Single leaves, which Coppice sets on its own twigs. Found: %1</source>
<translation>個々の葉。Coppice が小枝に付けます。検出数: %1</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use as &amp;Leaves</source>
<translation>葉として使う(&amp;L)</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Whole twigs, fronds or tufts, each of which is one card. Found: %1</source>
<translation>小枝、シダの葉、草の株の全体。それぞれ 1 枚のカードになります。検出数: %1</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use as a &amp;Card</source>
<translation>カードとして使う(&amp;C)</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use It as &amp;Bark</source>
<translation>樹皮として使用(&amp;B)</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>&amp;Trace Over It</source>
<translation>下絵にする(&amp;T)</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>How the image would be cut</source>
<translation>画像の切り分け方</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>The card that it would give</source>
<translation>できあがるカード</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>Choose the Shapes</source>
<translation>形状を選択</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>&amp;All</source>
<translation>すべて(&amp;A)</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>&amp;None</source>
<translation>なし(&amp;N)</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>The green shapes make up the leaf. Click a shape to add it or leave it out.</source>
<translation>緑の形状が葉になります。形状をクリックして追加または除外します。</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>SVG</source>
<translation>SVG</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>FXG</source>
<translation>FXG</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>Outline source</source>
<translation>輪郭のソース</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>source</source>
<translation>ソース</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>Edit the Source</source>
<translation>ソースを編集</translation>
</message>
<message>
<location filename="../app/main.cpp" />
<source>The forest could not be opened.</source>
<translation>森を開けませんでした。</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a &amp;Bark</source>
<translation>樹皮を追加(&amp;B)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Bark</source>
<translation>樹皮を追加</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a &amp;Foliage</source>
<translation>葉群を追加(&amp;F)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Foliage</source>
<translation>葉群を追加</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Plain &amp;Surface</source>
<translation>単色の表面を追加(&amp;S)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Plain Surface</source>
<translation>単色の表面を追加</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add from &amp;Another Plant…</source>
<translation>ほかの植物から追加(&amp;A)…</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Duplicate the Material</source>
<translation>マテリアルを複製(&amp;D)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Duplicate the Material</source>
<translation>マテリアルを複製</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Re&amp;move the Material</source>
<translation>マテリアルを削除(&amp;M)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Remove the Material</source>
<translation>マテリアルを削除</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Re&amp;name the Material</source>
<translation>マテリアルの名前を変更(&amp;N)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Copy the Material</source>
<translation>マテリアルをコピー(&amp;C)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Paste a Material</source>
<translation>マテリアルを貼り付け(&amp;P)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Put It &amp;on the Selected Part</source>
<translation>選択したパーツに割り当て(&amp;O)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Mi&amp;x It into the Selected Part</source>
<translation>選択したパーツに混ぜる(&amp;X)</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Material</source>
<translation>マテリアルを追加</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Clipboard</source>
<translation>クリップボード</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Paste</source>
<translation>貼り付け</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>There is no material to paste. Copy one first, from this plant or another.</source>
<translation>貼り付けるマテリアルがありません。先に、この植物またはほかの植物からコピーしてください。</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Change the Materials of %1</source>
<translation>%1 のマテリアルを変更</translation>
</message>
<message>
<location filename="../app/materials/material_dialog.cpp" />
<source>Plant</source>
<translation>植物</translation>
</message>
<message>
<location filename="../app/materials/material_list_view.cpp" />
<source>Materials</source>
<translation>マテリアル</translation>
</message>
<message>
<location filename="../app/materials/material_list_view.cpp" />
<source>%1. Drop it on a part to have that wear it, or with Shift to mix it in.</source>
<translation>%1。パーツにドロップすると割り当て、Shift を押しながらドロップすると混ぜます。</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Weight</source>
<translation>ウェイト</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Mix In a Material</source>
<translation>マテリアルを混ぜる</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>What this part wears</source>
<translation>このパーツのマテリアル</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Take this material off the part</source>
<translation>このマテリアルをパーツから外す</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Its own colours</source>
<translation>独自の色</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Branches</source>
<translation>枝を追加(&amp;B)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Leaves</source>
<translation>葉を追加(&amp;L)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add M&amp;eshes</source>
<translation>メッシュを追加(&amp;E)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Ctrl+M</source>
<translation>Ctrl+M</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Ready-made &amp;Growth</source>
<translation>既製のパーツを追加(&amp;G)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Roots</source>
<translation>根を追加(&amp;R)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Ivy</source>
<translation>ツタを追加(&amp;I)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Dead Twigs</source>
<translation>枯れ枝を追加(&amp;D)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Duplicate</source>
<translation>複製(&amp;D)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Re&amp;move</source>
<translation>削除(&amp;M)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Copy</source>
<translation>コピー(&amp;C)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Paste</source>
<translation>貼り付け(&amp;P)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Re-roll This Part</source>
<translation>このパーツを再生成(&amp;R)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Re-roll %1</source>
<translation>%1 を再生成</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Loc&amp;k Seed</source>
<translation>シードをロック(&amp;K)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Lock %1</source>
<translation>%1 をロック</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Unlock %1</source>
<translation>%1 のロックを解除</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Hide</source>
<translation>非表示(&amp;H)</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Hide %1</source>
<translation>%1 を非表示</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Show %1</source>
<translation>%1 を表示</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Move %1</source>
<translation>%1 を移動</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Branches</source>
<translation>枝を追加</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Leaves</source>
<translation>葉を追加</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Meshes</source>
<translation>メッシュを追加</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Duplicate %1</source>
<translation>%1 を複製</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>There is no part to paste. Copy one first, from this plant or another.</source>
<translation>貼り付けるパーツがありません。先にこの植物か別の植物からコピーしてください。</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Remove %1</source>
<translation>%1 を削除</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Parts</source>
<translation>パーツ</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Lock this part's seed</source>
<translation>このパーツのシードをロックします</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Show or hide this part</source>
<translation>このパーツの表示/非表示を切り替えます</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Most on a path</source>
<translation>パス内の最多</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Paths</source>
<translation>パス</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Room for</source>
<translation>収容数</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Segments</source>
<translation>セグメント</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Cards</source>
<translation>カード</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Instances</source>
<translation>インスタンス</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Petals</source>
<translation>花びら</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Statistics</source>
<translation>統計</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>The segments that a zigzag path has room for: its length over its least segment</source>
<translation>ジグザグパスに収まるセグメント数（長さ ÷ 最小セグメント）</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Of its wood and its meshes</source>
<translation>木部とメッシュの合計</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Wind</source>
<translation>風</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Keep</source>
<translation>残す(&amp;K)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Leave</source>
<translation>終了(&amp;L)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Leaves play, and puts what you have done into the document</source>
<translation>プレイを終了し、行った操作をドキュメントに反映します</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Leaves play, and the document as it was</source>
<translation>プレイを終了し、ドキュメントは元のままにします</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Shake</source>
<translation>揺らす(&amp;S)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a plant to shake it</source>
<translation>植物をクリックして揺らします</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Pick</source>
<translation>収穫(&amp;P)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a fruit to pick it, or to gather those that lie around it</source>
<translation>果実をクリックして摘み取るか、周りに落ちている果実を拾います</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Axe</source>
<translation>斧(&amp;A)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a tree to deepen its notch. The fourth blow fells it</source>
<translation>木をクリックして受け口を深くします。4 回目で倒れます</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a tree to fell it, or a fallen one to buck it into logs</source>
<translation>立ち木をクリックすると伐倒し、倒木をクリックすると丸太にします</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Sa&amp;w</source>
<translation>のこぎり(&amp;W)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a stump or a plant to grow it again from seed</source>
<translation>切り株や植物をクリックすると、種から育て直します</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>S&amp;ow</source>
<translation>種まき(&amp;O)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Blast</source>
<translation>爆破(&amp;B)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click to set off a blast there</source>
<translation>クリックした場所で爆発を起こします</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Fire</source>
<translation>火(&amp;F)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click near plants to light a fire</source>
<translation>植物の近くをクリックして火をつけます</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click to put out the fire there</source>
<translation>クリックした場所の火を消します</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Wat&amp;er</source>
<translation>水(&amp;E)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Rain</source>
<translation>雨(&amp;R)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Pa&amp;use</source>
<translation>一時停止(&amp;U)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>A &amp;Month On</source>
<translation>1 か月進める(&amp;M)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>First or &amp;Third Person</source>
<translation>一人称/三人称(&amp;T)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>F9 comes back to this moment</source>
<translation>F9 でこの時点に戻ります</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Remember T&amp;his Moment</source>
<translation>この時点を記憶(&amp;H)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Go Back to That Moment</source>
<translation>記憶した時点に戻る(&amp;G)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>F9</source>
<translation>F9</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Backspace</source>
<translation>Backspace</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Start O&amp;ver</source>
<translation>最初からやり直す(&amp;V)</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Play cannot begin: %1.</source>
<translation>プレイを開始できません: %1。</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Play viewport</source>
<translation>プレイのビューポート</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>A tree has matured</source>
<translation>木が成木になりました</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>The tree has landed. Saw it into logs, or sow a new one at its stump</source>
<translation>木が倒れました。のこぎりで丸太にするか、切り株に新しい種をまきましょう</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Logs: %1</source>
<translation>丸太: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Fruit has fallen</source>
<translation>果実が落ちました</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Getting ready to play…</source>
<translation>プレイを準備中…</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>WASD: walk   ·   Shift: run   ·   Drag: look   ·   1 to 8: tools   ·   Esc: leave</source>
<translation>WASD: 歩く   ·   Shift: 走る   ·   ドラッグ: 見回す   ·   1～8: ツール   ·   Esc: 終了</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Paused</source>
<translation>一時停止中</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Fruit: %1</source>
<translation>果実: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Burnt: %1</source>
<translation>焼失: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Nothing there will burn</source>
<translation>そこには燃えるものがありません</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Nothing is burning there</source>
<translation>そこでは何も燃えていません</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>There is no fruit there</source>
<translation>そこには果実がありません</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Aim at the ground</source>
<translation>地面を狙ってください</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Aim at a plant</source>
<translation>植物を狙ってください</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>OpenGL 3.2 is not available</source>
<translation>OpenGL 3.2 を利用できません</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Qt3D could not load it; is its glTF plugin installed?</source>
<translation>Qt3D で読み込めませんでした。glTF プラグインはインストールされていますか？</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>cannot show %1: %2</source>
<translation>%1 を表示できません: %2</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Shows an exported plant through Qt3D. Drag to orbit, scroll to zoom.</source>
<translation>エクスポートした植物を Qt3D で表示します。ドラッグで周回、スクロールでズームします。</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Write one picture and exit.</source>
<translation>画像を 1 枚書き出して終了します。</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>A .glb or .gltf.</source>
<translation>.glb または .gltf ファイルです。</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>name one .glb or .gltf file; see --help</source>
<translation>.glb または .gltf ファイルを 1 つ指定してください。--help を参照してください</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>there is no temporary folder: %1</source>
<translation>一時フォルダーがありません: %1</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>cannot write %1: %2</source>
<translation>%1 に書き込めません: %2</translation>
</message>
<message>
<location filename="../app/preview/preview_window.cpp" />
<source>%1 - LOD%2 (keys %3 to %4 switch)</source>
<translation>%1 - LOD%2（%3～%4 キーで切り替え）</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it holds no mesh with a material</source>
<translation>マテリアル付きのメッシュがありません</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>its data is cut short</source>
<translation>データが途中で切れています</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>an entry of "%1" is missing</source>
<translation>"%1" の項目が欠けています</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>a temporary copy could not be written: %1</source>
<translation>一時コピーを書き込めませんでした: %1</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>the preview does not read OBJ; export a .glb or .gltf to see the plant</source>
<translation>プレビューは OBJ を読み込めません。植物を見るには .glb か .gltf でエクスポートしてください</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it is damaged, or not glTF (%1)</source>
<translation>破損しているか、glTF ではありません（%1）</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it is not glTF 2</source>
<translation>glTF 2 ではありません</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it needs the extension %1</source>
<translation>拡張機能 %1 が必要です</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>image %1 is damaged</source>
<translation>画像 %1 が破損しています</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>its nodes do not form a tree</source>
<translation>ノードがツリー構造になっていません</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>a mesh is damaged</source>
<translation>メッシュが破損しています</translation>
</message>
<message>
<location filename="../app/scripts/script_editor.cpp" />
<source>Script</source>
<translation>スクリプト</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Run</source>
<translation>実行</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Play or Pause This Part</source>
<translation>このパーツを再生/一時停止</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Reset This Part</source>
<translation>このパーツをリセット</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Animation</source>
<translation>アニメーション</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Log</source>
<translation>ログ</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Errors, and what log() prints</source>
<translation>エラーと log() の出力</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Select a part that is made of meshes.</source>
<translation>メッシュでできたパーツを選択してください。</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Edit a Script</source>
<translation>スクリプトを編集</translation>
</message>
<message>
<location filename="../app/shell/build_progress.cpp" />
<source>Cancel</source>
<translation>キャンセル</translation>
</message>
<message>
<location filename="../app/shell/cache_action.cpp" />
<source>Clear Disk Cache</source>
<translation>ディスクキャッシュを消去</translation>
</message>
<message>
<location filename="../app/shell/cache_action.cpp" />
<source>Freed %1 of cached textures and LODs</source>
<translation>キャッシュされたテクスチャと LOD を %1 解放しました</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>The Best That Works</source>
<translation>使用できる最適なもの</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>&amp;Graphics Device</source>
<translation>グラフィックスデバイス(&amp;G)</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>Drawn in software</source>
<translation>ソフトウェアで描画中</translation>
</message>
<message>
<location filename="../app/shell/dialogs.cpp" />
<source>All files (*)</source>
<translation>すべてのファイル (*)</translation>
</message>
<message>
<location filename="../app/shell/dialogs.cpp" />
<source>%1 is there already. Replace it?</source>
<translation>%1 はすでに存在します。置き換えますか?</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Autosave is failing, so a crash would lose your unsaved edits.</source>
<translation>自動保存に失敗しています。クラッシュすると未保存の変更が失われます。</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Reloaded %1</source>
<translation>%1 を再読み込みしました</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Save the changes to %1?</source>
<translation>%1 への変更を保存しますか？</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Don't Save</source>
<translation>保存しない(&amp;D)</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Another program has changed %1, and you have unsaved edits.

If you load the file, Undo brings your edits back.</source>
<translation>別のプログラムが %1 を変更しましたが、未保存の変更があります。

ファイルを読み込んでも、「元に戻す」で変更を取り戻せます。</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Keep My Edits</source>
<translation>変更を保持(&amp;K)</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Load the File</source>
<translation>ファイルを読み込む(&amp;L)</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Another program has changed %1, and Coppice cannot read it. Saving would replace those changes.</source>
<translation>別のプログラムが %1 を変更しましたが、Coppice はそれを読み込めません。保存するとその変更は置き換えられます。</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Saved %1</source>
<translation>%1 を保存しました</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save the Plant</source>
<translation>植物を保存</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The plant could not be saved.</source>
<translation>植物を保存できませんでした。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The file has changed but cannot be read, so the last good plant stays.</source>
<translation>ファイルが変更されましたが読み込めないため、最後に読み込めた植物のままにします。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Forests (*.forest)</source>
<translation>森 (*.forest)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save the Forest</source>
<translation>森を保存</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The forest could not be saved.</source>
<translation>森を保存できませんでした。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The file has changed but cannot be read, so the last good forest stays.</source>
<translation>ファイルが変更されましたが読み込めないため、最後に読み込めた森のままにします。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;New</source>
<translation>新規(&amp;N)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>New &amp;Forest</source>
<translation>新規の森(&amp;F)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Open…</source>
<translation>開く(&amp;O)…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open &amp;Recent</source>
<translation>最近使ったファイル(&amp;R)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Reco&amp;ver Unsaved Work…</source>
<translation>未保存の作業を復元(&amp;V)…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>There is nothing to recover.</source>
<translation>復元するものはありません。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Coppice keeps a copy of unsaved edits, and offers it here after a crash.</source>
<translation>Coppice は未保存の変更のコピーを保持し、クラッシュ後にここで復元できます。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Save</source>
<translation>保存(&amp;S)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Ctrl+Shift+S</source>
<translation>Ctrl+Shift+S</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save &amp;As…</source>
<translation>名前を付けて保存(&amp;A)…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Collect Files…</source>
<translation>ファイルを収集(&amp;C)…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The cache could not be opened.</source>
<translation>キャッシュを開けませんでした。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>• %1: %L2</source>
<translation>• %1: %L2</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>%1 is a cache for a game. To edit it, open the forest that it was baked from.</source>
<translation>%1 はゲーム用のキャッシュです。編集するには、ベイク元の森を開いてください。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>It is sound, and holds %L1 plants in %L2 of the forest's %L3 sectors.</source>
<translation>キャッシュは正常で、森の全 %L3 セクター中 %L2 セクターに %L1 本の植物があります。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The forest was imported. These settings have no exact equal:</source>
<translation>森をインポートしました。次の設定には完全に対応するものがありません:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The plant was imported. These settings have no exact equal:</source>
<translation>植物をインポートしました。次の設定には完全に対応するものがありません:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Coppice stopped with unsaved edits to %1.

There is a copy from %2.</source>
<translation>%1 に未保存の変更があるまま Coppice が終了しました。

%2 のコピーがあります。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>復元(&amp;R)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>破棄(&amp;D)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Later</source>
<translation>後で(&amp;L)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save a Copy with Its Files</source>
<translation>関連ファイルと一緒にコピーを保存</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>These files would be copied from outside the document's folder:</source>
<translation>次のファイルがドキュメントのフォルダーの外からコピーされます:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The files could not be collected.</source>
<translation>ファイルを収集できませんでした。</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Forests (%1)</source>
<translation>森 (%1)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open a Forest</source>
<translation>森を開く</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open a Plant</source>
<translation>植物を開く</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>No recent files</source>
<translation>最近使ったファイルはありません</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>The Coppice Manual</source>
<translation>Coppice マニュアル</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>Find on this page</source>
<translation>このページ内を検索</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>Contents</source>
<translation>目次</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Search presets</source>
<translation>プリセットを検索</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Kind of plant</source>
<translation>植物の種類</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>All kinds</source>
<translation>すべての種類</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Broadleaves</source>
<translation>広葉樹</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Conifers</source>
<translation>針葉樹</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Palms and exotics</source>
<translation>ヤシと外来種</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Shrubs and bonsai</source>
<translation>低木と盆栽</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Hero plants</source>
<translation>主役の植物</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Forest floor</source>
<translation>林床</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Rocks and dead wood</source>
<translation>岩と枯れ木</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Flowers</source>
<translation>花の数</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Stylised</source>
<translation>スタイライズ</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Fantasy</source>
<translation>ファンタジー</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Examples</source>
<translation>作例</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Climate</source>
<translation>気候</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>All climates</source>
<translation>すべての気候</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Boreal</source>
<translation>亜寒帯</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Temperate</source>
<translation>温帯</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Mediterranean</source>
<translation>地中海性</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Tropical</source>
<translation>熱帯</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Arid</source>
<translation>乾燥帯</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start a new plant from this preset</source>
<translation>このプリセットから新しい植物を作成します</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start Page</source>
<translation>スタートページ</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>New Plant</source>
<translation>新しい植物</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>New Forest</source>
<translation>新しい森</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Open…</source>
<translation>開く…</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>A First Tree in Five Minutes</source>
<translation>5 分で最初の木を作る</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Go to the Editor (Esc)</source>
<translation>エディターへ (Esc)</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Recent files</source>
<translation>最近使ったファイル</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Show this page at start</source>
<translation>起動時にこのページを表示</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start from a forest</source>
<translation>森から始める</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start from a plant</source>
<translation>植物から始める</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (wood %2, foliage %3)%4</source>
<translation>三角形 %1（木部 %2、葉群 %3）%4</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (wood %2, foliage %3, blossom and fruit %4)</source>
<translation>三角形 %1（木部 %2、葉群 %3、花と果実 %4）</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (meshes %2)</source>
<translation>三角形 %1（メッシュ %2）</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 m tall, %2 m wide</source>
<translation>高さ %1 m、幅 %2 m</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>Built in %1 ms</source>
<translation>生成時間 %1 ms</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>What may change</source>
<translation>変化させる対象</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>The whole plant</source>
<translation>植物全体</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>Change the Locks</source>
<translation>ロックを変更</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Save as Preset</source>
<translation>プリセットとして保存</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>My %1</source>
<translation>マイ %1</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Replace your preset %1?</source>
<translation>プリセット %1 を置き換えますか？</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Saving the preset…</source>
<translation>プリセットを保存中…</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>The preset could not be saved.</source>
<translation>プリセットを保存できませんでした。</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Saved %1 among the presets</source>
<translation>%1 をプリセットに保存しました</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>&amp;Delete This Preset</source>
<translation>このプリセットを削除(&amp;D)</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Delete your preset %1? This cannot be undone.</source>
<translation>プリセット %1 を削除しますか？この操作は元に戻せません。</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>The preset could not be deleted.</source>
<translation>プリセットを削除できませんでした。</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>&amp;Variations…</source>
<translation>バリエーション(&amp;V)…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save as &amp;Preset…</source>
<translation>プリセットとして保存(&amp;P)…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save a Copy &amp;without Random State…</source>
<translation>乱数状態なしでコピーを保存(&amp;W)…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save a Copy That Opens Differently Each Time</source>
<translation>開くたびに形が変わるコピーを保存</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Variations</source>
<translation>バリエーション</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Other &amp;Seeds</source>
<translation>別のシード(&amp;S)</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>M&amp;utations</source>
<translation>変異(&amp;U)</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Amount</source>
<translation>量</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>&amp;More</source>
<translation>さらに表示(&amp;M)</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Close</source>
<translation>閉じる</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>As it was</source>
<translation>元の状態</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Seed %1</source>
<translation>シード %1</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Mutation %1</source>
<translation>変異 %1</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Growing…</source>
<translation>生成中…</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Click one to adopt it. Undo brings the old plant back.</source>
<translation>クリックすると採用します。「元に戻す」で前の植物に戻せます。</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Adopt a Variation</source>
<translation>バリエーションを採用</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Play the &amp;Growth</source>
<translation>成長を再生(&amp;G)</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Play the &amp;Year</source>
<translation>一年を再生(&amp;Y)</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Ctrl+G</source>
<translation>Ctrl+G</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Ctrl+T</source>
<translation>Ctrl+T</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Age</source>
<translation>樹齢</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Age %1%</source>
<translation>樹齢 %1%</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Change Age</source>
<translation>樹齢を変更</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Change Year</source>
<translation>時期を変更</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Frame the Plant</source>
<translation>植物全体を表示(&amp;F)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>Look Fro&amp;m</source>
<translation>視点(&amp;M)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Front</source>
<translation>正面(&amp;F)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Side</source>
<translation>側面(&amp;S)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Top</source>
<translation>上面(&amp;T)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Without Perspective</source>
<translation>平行投影(&amp;W)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Normals</source>
<translation>法線(&amp;N)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Overdraw</source>
<translation>オーバードロー(&amp;O)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Shaded</source>
<translation>シェーディング(&amp;S)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Wireframe</source>
<translation>ワイヤーフレーム(&amp;W)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>S&amp;keleton</source>
<translation>スケルトン(&amp;K)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>Metre &amp;Grid</source>
<translation>メートルグリッド(&amp;G)</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Person for Scale</source>
<translation>比較用の人物(&amp;P)</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Viewport</source>
<translation>ビューポート</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Drag: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun</source>
<translation>ドラッグ: 周回   ·   右ドラッグ: パン   ·   ホイール: ズーム   ·   Ctrl+ドラッグ: 太陽</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Growing the plant…</source>
<translation>植物を生成中…</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Only %1 is shown   ·   I: show all</source>
<translation>%1 のみ表示中   ·   I: すべて表示</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Layers of triangles: red 10, yellow 28, white 64</source>
<translation>三角形の重なり: 赤 10、黄 28、白 64</translation>
</message>
<message>
<location filename="../app/window/forest_workspace.cpp" />
<source>For&amp;est</source>
<translation>森(&amp;E)</translation>
</message>
<message>
<location filename="../app/window/leaf_workspace.cpp" />
<source>Leaf Library</source>
<translation>葉のライブラリ</translation>
</message>
<message>
<location filename="../app/window/leaf_workspace.cpp" />
<source>&amp;Leaf</source>
<translation>葉(&amp;L)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Tool Bar</source>
<translation>ツールバー</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;File</source>
<translation>ファイル(&amp;F)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Quit</source>
<translation>終了(&amp;Q)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Q</source>
<translation>Ctrl+Q</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Part</source>
<translation>パーツ(&amp;P)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Branch</source>
<translation>枝(&amp;B)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Outline</source>
<translation>輪郭(&amp;O)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Fo&amp;rest</source>
<translation>森(&amp;R)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Tools</source>
<translation>ツール(&amp;T)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Play</source>
<translation>プレイ(&amp;P)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;View</source>
<translation>表示(&amp;V)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Reset the Layout</source>
<translation>レイアウトをリセット(&amp;R)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Edit</source>
<translation>編集(&amp;E)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Undo</source>
<translation>元に戻す(&amp;U)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Redo</source>
<translation>やり直し(&amp;R)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Shift+Z</source>
<translation>Ctrl+Shift+Z</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Y</source>
<translation>Ctrl+Y</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Find a Setting</source>
<translation>設定を検索(&amp;F)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Next Panel</source>
<translation>次のパネル(&amp;N)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Previous Panel</source>
<translation>前のパネル</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Point with the Keys</source>
<translation>キーでポインターを操作</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Arrows: move   ·   Space: click   ·   Hold Space: drag   ·   F8: stop</source>
<translation>矢印: 移動   ·   スペース: クリック   ·   スペース長押し: ドラッグ   ·   F8: 終了</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Coppice %1, a tree and forest editor for game artists.</source>
<translation>Coppice %1 は、ゲームアーティストのための樹木と森のエディターです。</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>It is under the MIT licence. It uses Qt, © The Qt Company and others, and GEOS, © its contributors, under the GNU Lesser General Public License.</source>
<translation>MIT ライセンスで提供されています。Qt（© The Qt Company ほか）と GEOS（© GEOS の貢献者）を GNU Lesser General Public License の下で使用しています。</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>The licences of all its libraries are in %1.</source>
<translation>すべてのライブラリのライセンスは %1 にあります。</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>About Coppice</source>
<translation>Coppice について</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Help</source>
<translation>ヘルプ(&amp;H)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Manual</source>
<translation>マニュアル(&amp;M)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>A &amp;First Tree in Five Minutes</source>
<translation>5 分で最初の木を作る(&amp;F)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Start Page</source>
<translation>スタートページ(&amp;S)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;About Coppice</source>
<translation>Coppice について(&amp;A)</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>%1[*] – Coppice</source>
<translation>%1[*] – Coppice</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Pl&amp;ant</source>
<translation>植物(&amp;A)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>The plant was not changed.</source>
<translation>植物は変更されませんでした。</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>M&amp;aterials</source>
<translation>マテリアル(&amp;A)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Edits</source>
<translation>手動編集</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Nothing was changed: %1.</source>
<translation>何も変更されませんでした: %1。</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Fra&amp;me the Selection</source>
<translation>選択範囲を画面に収める(&amp;M)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>&amp;Isolate the Part</source>
<translation>パーツを単独表示(&amp;I)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>R&amp;eference Picture…</source>
<translation>参照画像(&amp;E)…</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Choose a Reference Picture</source>
<translation>参照画像を選択</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Reference Picture</source>
<translation>参照画像</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Play or Pause the Ani&amp;mation</source>
<translation>アニメーションを再生/一時停止(&amp;M)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Re&amp;set the Animation</source>
<translation>アニメーションをリセット(&amp;S)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>All</source>
<translation>すべて</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Scripts</source>
<translation>スクリプト</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+J</source>
<translation>Ctrl+J</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Mesh Scrip&amp;t</source>
<translation>メッシュスクリプト(&amp;T)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>&amp;Animation Script</source>
<translation>アニメーションスクリプト(&amp;A)</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+Shift+J</source>
<translation>Ctrl+Shift+J</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+Shift+T</source>
<translation>Ctrl+Shift+T</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Stat&amp;istics</source>
<translation>統計(&amp;I)</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Pla&amp;y</source>
<translation>プレイ(&amp;Y)</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Forget What Was &amp;Played</source>
<translation>プレイ結果を破棄(&amp;P)</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Forget What Was Played</source>
<translation>プレイ結果を破棄</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Keep the Result of Play</source>
<translation>プレイ結果を残す</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>The result is kept. Edit &gt; Forget What Was Played takes it out again.</source>
<translation>結果を残しました。「編集 &gt; プレイ結果を破棄」で取り除けます。</translation>
</message>
<message>
<location filename="../core/base/formula.cpp" />
<source>%1 is not a formula (%2); write one in x and y with decimal points, such as 0.1 * sin(6 * y)</source>
<translation>%1 は数式ではありません（%2）。0.1 * sin(6 * y) のように、x と y を使い、小数点はピリオドで書いてください</translation>
</message>
<message>
<location filename="../core/base/formula.cpp" />
<source>a comma splits it in two</source>
<translation>カンマで 2 つに分かれています</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 has a comma; write %2 for a decimal, and thousands with no separator</source>
<translation>%1 にはカンマが含まれています。小数は %2 のように書き、桁区切りは付けないでください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a number; write digits with no unit, such as 2.5</source>
<translation>%1 は数値ではありません。2.5 のように、単位なしの半角数字で書いてください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is out of range; use %2 to %3</source>
<translation>%1 は範囲外です。%2 から %3 で指定してください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 has a fraction; use a whole number</source>
<translation>%1 には小数部があります。整数で指定してください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is neither true nor false; use one of those</source>
<translation>%1 は true でも false でもありません。どちらかを指定してください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not one of the choices; %2</source>
<translation>%1 は選択肢にありません。%2</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a colour; write six hex digits in quotes, such as "#4a7a2c"</source>
<translation>%1 は色ではありません。"#4a7a2c" のように、6 桁の 16 進数を引用符で囲んでください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a curve; write [x, y] pairs with decimal points, such as [[0, 1], [1, 0.5]]</source>
<translation>%1 はカーブではありません。[[0, 1], [1, 0.5]] のように、[x, y] の組を書き、小数点はピリオドにしてください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>the point at %1 is out of order; list the points by rising x</source>
<translation>%1 の点の順序が正しくありません。x の昇順に並べてください</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>the curve has too many points; the limit is %1</source>
<translation>カーブの点が多すぎます。上限は %1 です</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Random spread</source>
<translation>ばらつき</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>How much the value differs by chance: 0.2 is up to a fifth more or less.</source>
<translation>値がランダムに変動する量です。0.2 なら最大で 2 割増減します。</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Along the parent</source>
<translation>親に沿った変化</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Multiplies the value, from the start of the part's zone (left) to its end (right).</source>
<translation>パーツのゾーンの始点（左）から終点（右）にかけて、値に乗算します。</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a random state; write two whole numbers, or nothing</source>
<translation>%1 は乱数状態ではありません。整数を 2 つ書くか、空にしてください</translation>
</message>
<message>
<location filename="../core/base/parameter_paths.h" />
<source>there is no parameter %1; %2</source>
<translation>パラメーター %1 はありません。%2</translation>
</message>
<message>
<location filename="../core/base/parameter_paths.h" />
<source>'coppice params' lists them</source>
<translation>'coppice params' で一覧できます</translation>
</message>
<message>
<location filename="../core/base/path_data.cpp" />
<source>the path data breaks off at %1; write commands and their numbers, such as M0 0 Q6 5 0 15 Z</source>
<translation>パスデータが %1 で途切れています。M0 0 Q6 5 0 15 Z のように、コマンドと数値を書いてください</translation>
</message>
<message>
<location filename="../core/base/path_data.cpp" />
<source>the path passes the limit of %1 nodes</source>
<translation>パスのノード数が上限の %1 を超えています</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Opacity map</source>
<translation>不透明度マップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White on the leaves and black around them, for a picture with no alpha.</source>
<translation>葉が白、周囲が黒のマップです。アルファのない画像に使います。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Normal map</source>
<translation>法線マップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>The scan's relief. Without one, it is guessed from the picture.</source>
<translation>スキャンの凹凸です。指定しなければ画像から推定します。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>DirectX normals</source>
<translation>DirectX 形式の法線</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>For a normal map whose green points down the image.</source>
<translation>緑が画像の下向きを表す法線マップに使います。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Roughness map</source>
<translation>ラフネスマップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White is dull. A gloss map or a packed one is known by its name.</source>
<translation>白はつや消しです。グロスマップやパックされたマップは名前で判別します。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Height map</source>
<translation>ハイトマップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White is high. It gives the relief where there is no normal map.</source>
<translation>白が高い部分です。法線マップがないときに凹凸を与えます。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Black is hidden from the sky.</source>
<translation>黒は空の光が届かない部分です。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Occlusion map</source>
<translation>オクルージョンマップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Light passes where it is bright.</source>
<translation>明るい部分を光が透過します。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Translucency map</source>
<translation>透過マップ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Hue</source>
<translation>色相</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Turns the scan's colours about the colour wheel.</source>
<translation>スキャンの色を色相環に沿って回します。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Saturation</source>
<translation>彩度</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>At 0 the scan is grey.</source>
<translation>0 でスキャンは灰色になります。</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Brightness</source>
<translation>明るさ</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Multiplies the light that the scan reflects.</source>
<translation>スキャンが反射する光に掛ける値です。</translation>
</message>
<message>
<location filename="../core/base/text.cpp" />
<source>did you mean %1?</source>
<translation>%1 のことですか？</translation>
</message>
<message>
<location filename="../core/base/text.cpp" />
<source>use one of: %1</source>
<translation>次のいずれかを使ってください: %1</translation>
</message>
<message>
<location filename="../core/build/forest_asset.cpp" />
<source>%1. The plants are placed afresh for now</source>
<translation>%1。今回は植物を配置し直します</translation>
</message>
<message>
<location filename="../core/build/modelled_twigs.cpp" />
<source>%1 twigs pass Nanite's limit of %2; lower the density</source>
<translation>小枝 %1 本は Nanite の上限 %2 を超えています。密度を下げてください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant would pass the limit of %1 million vertices; %2</source>
<translation>植物の頂点数が上限（%1 × 100 万）を超えます。%2</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>give the part %1 fewer paths, segments, petals or faces</source>
<translation>パーツ %1 のパス、セグメント、花びら、面のいずれかを減らしてください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>lines alone have no levels of detail; use the generic profile</source>
<translation>ラインだけでは LOD を作れません。汎用プロファイル（generic）を使ってください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>all of the plant is out of season; choose another time of the year</source>
<translation>この季節には植物のどの部分もありません。別の時期を選んでください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant has nothing to export; add a part, or show a hidden one</source>
<translation>エクスポートするものがありません。パーツを追加するか、非表示のパーツを表示してください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant has no wood that is stout enough for that state; choose another</source>
<translation>その状態にできるほど太い木部がありません。別の状態を選んでください</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>nothing of the plant fits into %1 triangles; raise the limit</source>
<translation>三角形 %1 個には植物が収まりません。上限を上げてください</translation>
</message>
<message>
<location filename="../core/build/prototype_builder.cpp" />
<source>the forest needs %1 different meshes, past the limit of %2, so plants would be left out; use fewer seeds, ages or variations</source>
<translation>森には %1 種類のメッシュが必要で、上限の %2 を超えるため植物が欠けます。シード、樹齢、バリエーションを減らしてください</translation>
</message>
<message>
<location filename="../core/build/prototype_builder.cpp" />
<source>the forest's different meshes pass the limit of %1 triangles, so plants would be left out; use fewer seeds, ages or variations</source>
<translation>森のメッシュの三角形の合計が上限の %1 を超えるため植物が欠けます。シード、樹齢、バリエーションを減らしてください</translation>
</message>
<message>
<location filename="../core/export/forest_export.cpp" />
<source>the forest has no layers of its own to make a biome of</source>
<translation>この森にはバイオームにできる独自のレイヤーがありません</translation>
</message>
<message>
<location filename="../core/export/forest_export.cpp" />
<source>the extension names no format for a forest; use %1, or choose an engine (--profile) for a package</source>
<translation>この拡張子は森の形式ではありません。%1 を使うか、パッケージにするならエンジン (--profile) を選んでください</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>the forest has more models than the format's limit of %1</source>
<translation>森のモデル数がこの形式の上限 %1 を超えています</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>the path %1 is past the format's limit of %2 bytes; shorten it</source>
<translation>パス %1 がこの形式の上限 %2 バイトを超えています。短くしてください</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>props that stand outside the sector, where the format cannot hold them: %1</source>
<translation>セクターの外にあり、この形式では保持できない配置物: %1</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>plants whose scale is outside the format's 0.02 to 5: %1</source>
<translation>スケールがこの形式の範囲 0.02〜5 を外れる植物: %1</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>glTF, binary</source>
<translation>glTF バイナリ</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>glTF, text</source>
<translation>glTF テキスト</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>FBX</source>
<translation>FBX</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>USD</source>
<translation>USD</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>OBJ with materials</source>
<translation>マテリアル付き OBJ</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Web page</source>
<translation>Web ページ</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Skeleton</source>
<translation>スケルトン</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Rule cache</source>
<translation>ルールキャッシュ</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Placements</source>
<translation>配置データ</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Drag[en]gine prop fields</source>
<translation>Drag[en]gine プロップフィールド</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>%1 or %2</source>
<translation>%1 または %2</translation>
</message>
<message>
<location filename="../core/export/kits/engine_files.cpp" />
<source>%1 has been edited, so it was kept; delete it to get a new one</source>
<translation>%1 は編集されているため残しました。新しくするには削除してください</translation>
</message>
<message>
<location filename="../core/export/leaf_export.cpp" />
<source>the extension names no format; use .svg, .fxg, .png, .glb or .gltf</source>
<translation>この拡張子の形式はありません。.svg、.fxg、.png、.glb、.gltf のいずれかを使ってください</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>leave the terrain out, lower the triangle budget or the density, or write a .csv file</source>
<translation>地形を除くか、三角形の予算か密度を下げるか、.csv ファイルに書き出してください</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>lower the density</source>
<translation>密度を下げてください</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>%1 plants pass the limit of %2 plain glTF nodes; turn on GPU instancing (export.instancing), or write a .csv file</source>
<translation>植物 %1 本は、通常の glTF ノードの上限 %2 を超えます。GPU インスタンシング（export.instancing）をオンにするか、.csv ファイルに書き出してください</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>more or less autumn, leaf fall, blossom or fruit than the time of year brings</source>
<translation>季節以上または以下に調整した紅葉、落葉、花、果実</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the very place and shade of each plant of the ground cover</source>
<translation>下草一株ごとの正確な位置と色合い</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the sky's light that crowns hide from each other</source>
<translation>樹冠どうしが遮る空の光</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the ground's patches and leaf litter; its char is only in terrain/color.png</source>
<translation>地面のむらと落ち葉（焦げ跡は terrain/color.png にのみ含まれます）</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>a package is a folder, and this is a file; name a folder</source>
<translation>パッケージはフォルダーですが、これはファイルです。フォルダーを指定してください</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>ground cover from density maps needs the terrain to stand on; export that too</source>
<translation>密度マップの下草には地形が必要です。地形もエクスポートしてください</translation>
</message>
<message>
<location filename="../core/export/packages/package_plants.cpp" />
<source>the forest needs %1 different meshes, past the limit of %2; use fewer seeds, ages or variations</source>
<translation>この森には %1 種類のメッシュが必要で、上限の %2 を超えています。シード、樹齢、バリエーションを減らしてください</translation>
</message>
<message>
<location filename="../core/export/packages/package_terrain.cpp" />
<source>the engine takes no more than %1 by %2 samples, so the ground is coarser than the one that the plants stand on</source>
<translation>エンジンが扱えるのは %1 × %2 サンプルまでのため、地面は植物が立っている地形より粗くなります</translation>
</message>
<message>
<location filename="../core/export/placement_export.cpp" />
<source>the extension names no format for placements; use %1</source>
<translation>この拡張子は配置データの形式ではありません。%1 を使ってください</translation>
</message>
<message>
<location filename="../core/export/placement_export.cpp" />
<source>this file holds several sectors, and one would take their place; bake the sector under another name</source>
<translation>このファイルには複数のセクターがあり、1 つのセクターで置き換えられてしまいます。別の名前でベイクしてください</translation>
</message>
<message>
<location filename="../core/export/plant_export.cpp" />
<source>an imported model has no skeleton; choose another format</source>
<translation>インポートしたモデルにはスケルトンがありません。別の形式を選んでください</translation>
</message>
<message>
<location filename="../core/export/plant_export.cpp" />
<source>the extension names no format; use %1</source>
<translation>この拡張子の形式はありません。%1 を使ってください</translation>
</message>
<message>
<location filename="../core/export/sets/name_template.cpp" />
<source>a name cannot hold %1; leave it out</source>
<translation>名前に %1 は使えません。取り除いてください</translation>
</message>
<message>
<location filename="../core/export/sets/name_template.cpp" />
<source>%1 stands for nothing here; %2</source>
<translation>%1 はここでは使えません。%2</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>%1 names no format for models</source>
<translation>%1 はモデルの形式ではありません</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>two of the set's plants would be named %1; the file names must tell apart all that differs</source>
<translation>セット内の 2 つの植物が同じ名前 %1 になります。ファイル名で違いをすべて区別してください</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>Nanite assemblies are USD; write a .usda file</source>
<translation>Nanite アセンブリは USD です。.usda ファイルに書き出してください</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>the set's %1 models pass the limit of %2; export it in parts</source>
<translation>セットのモデル %1 個は上限 %2 を超えています。分けてエクスポートしてください</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>the animation stands still at its first frame; it moves in glTF or HTML of LOD 0 alone, with no triangle limit, up to 65,535 instances a part</source>
<translation>アニメーションは最初のフレームで静止します。動くのは、三角形の上限なしで LOD 0 のみを書き出した glTF または HTML で、パーツあたり 65,535 インスタンスまでです</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>glTF has no animation of colours, so they stay as in the first frame</source>
<translation>glTF には色のアニメーションがないため、色は最初のフレームのままです</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>this engine's shaders and scripts do not work with .%1, and were left out; write a .glb for them</source>
<translation>このエンジンのシェーダーとスクリプトは .%1 では動かないため省きました。使うには .glb に書き出してください</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>glTF cannot hold TGA, so its images are PNG</source>
<translation>glTF は TGA を格納できないため、画像は PNG になります</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>the file holds summer alone; all seasons need glTF or an engine's shaders</source>
<translation>ファイルには夏だけが入ります。全季節には glTF かエンジンのシェーダーが必要です</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>only glTF and USD get the bones</source>
<translation>ボーンが入るのは glTF と USD だけです</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>Nanite reduces the plant itself, so the triangle limit was not applied</source>
<translation>Nanite が自動で削減するため、三角形の上限は適用しませんでした</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Biome</source>
<translation>バイオーム</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>A built-in biome's name, or a .biome file.</source>
<translation>内蔵バイオームの名前、または .biome ファイル。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Enabled</source>
<translation>有効</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Switched off, it leaves its ground to the biomes before it.</source>
<translation>オフにすると、その土地は前のバイオームのものになります。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Seed</source>
<translation>シード</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Each number scatters this biome anew.</source>
<translation>数値ごとに、このバイオームの散らばり方が変わります。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Keeps it to the areas of these names, parted by semicolons.</source>
<translation>指定した名前のエリアに限定します。名前はセミコロンで区切ります。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Border width</source>
<translation>境界の幅</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>At the edge of its areas, it mingles with its neighbours this far.</source>
<translation>エリアの縁で、この幅にわたって隣と混ざり合います。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Mask</source>
<translation>マスク</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>An image over the whole terrain, which is white where the biome lies.</source>
<translation>地形全体を覆う画像。バイオームのある所が白です。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Only where painted</source>
<translation>ペイント部分のみ</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>It grows nowhere until you paint its density.</source>
<translation>密度をペイントするまで、どこにも生えません。</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Floor</source>
<translation>林床</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Trees</source>
<translation>高木</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Undergrowth</source>
<translation>下層植生</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Debris</source>
<translation>枯れ木と石</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Its sliders</source>
<translation>スライダー</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Multiplies the settings that the biome has tied to it.</source>
<translation>バイオームがこれに結び付けた設定に掛け合わされます。</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the biome %1 names %2, which is not an area; draw it, or take the name out</source>
<translation>バイオーム %1 が指定する %2 はエリアではありません。描くか、名前を外してください</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the mask of the biome %1 cannot be read, so it grows nowhere; choose another</source>
<translation>バイオーム %1 のマスクを読めないため、どこにも生えません。別のものを選んでください</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the slider %1 names %2, which is not a number of a layer; write one such as canopy.density</source>
<translation>スライダー %1 が指定する %2 はレイヤーの数値ではありません。canopy.density のように書いてください</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the biome %1 brings a layer %2, and that name is taken; rename one of them</source>
<translation>バイオーム %1 のレイヤー %2 の名前は使用済みです。どちらかの名前を変えてください</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>with its biomes the forest has %1 layers and %2 grounds, and the limits are %3 and %4; take a biome out</source>
<translation>バイオームを含めるとレイヤーが %1、地表が %2 になり、上限は %3 と %4 です。バイオームを減らしてください</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Corrected plant</source>
<translation>修正した植物</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>The layer that grew it.</source>
<translation>この植物が生えたレイヤー。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Grew at X</source>
<translation>元の X</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Where the layer grew it.</source>
<translation>レイヤーがこの植物を生やした位置。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Grew at Z</source>
<translation>元の Z</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Removed</source>
<translation>削除済み</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Otherwise it is pinned, and stands here whatever the rules say.</source>
<translation>オフなら固定され、ルールにかかわらずここに立ちます。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Its place along X, from the terrain's corner.</source>
<translation>地形の角を基準とした X 方向の位置です。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Z</source>
<translation>Z</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Its place along Z, from the terrain's corner.</source>
<translation>地形の角を基準とした Z 方向の位置です。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Yaw</source>
<translation>ヨー</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Turns it counter-clockwise, seen from above.</source>
<translation>上から見て反時計回りに回転します。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Scale</source>
<translation>スケール</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Multiplies its size.</source>
<translation>サイズに乗算します。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Variation</source>
<translation>バリエーション</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Which of the layer's variations it is, counting from 0.</source>
<translation>レイヤーのどのバリエーションか。0 から数えます。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Seed and form</source>
<translation>シードと樹形</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Three times its seed variant, plus its form: 0 open, 1 edge, 2 stand.</source>
<translation>シードバリアントの 3 倍に樹形を足した数。0 は孤立、1 は林縁、2 は林内。</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Shade of green</source>
<translation>緑の色合い</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Each number tints its leaves a little otherwise.</source>
<translation>数値ごとに葉の色合いが少し変わります。</translation>
</message>
<message>
<location filename="../core/forest/corrections.cpp" />
<source>a forest has at most %1 corrected plants; paint the density or draw a clearing instead</source>
<translation>修正できる植物は最大 %1 です。代わりに密度を塗るか、空き地を描いてください</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>%1 cannot be a name; use 1 to %2 bytes, with none of . / : = ;</source>
<translation>%1 は名前に使えません。. / : = ; を含まない 1～%2 バイトにしてください</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>the name %1 is kept for props; choose another</source>
<translation>名前 %1 は配置物用に予約されています。別の名前にしてください</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>the name %1 is taken; choose another</source>
<translation>名前 %1 はすでに使われています。別の名前にしてください</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Each number gives other hills and another stand of the same forest.</source>
<translation>数値ごとに、同じ森でも丘や木立が変わります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Multiplies the age of every plant, from seedlings at 0.</source>
<translation>すべての植物の樹齢に乗算します。0 で苗になります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How the foliage of every plant is shaded.</source>
<translation>すべての植物の葉群のシェーディング方法です。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Look</source>
<translation>ルック</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Natural</source>
<translation>ナチュラル</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Painterly</source>
<translation>絵画調</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Toon</source>
<translation>トゥーン</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Haze</source>
<translation>かすみ</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How quickly the distance fades into the sky.</source>
<translation>遠景が空に溶け込む度合いです。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Sector size</source>
<translation>セクターサイズ</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The side of the squares that bake on their own, and that a layer can be kept to.</source>
<translation>個別にベイクされる正方形の一辺です。レイヤーの範囲の限定にも使えます。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Update manually</source>
<translation>手動で更新</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The editor leaves the plants as they are until Update Vegetation is chosen. For huge worlds.</source>
<translation>「植生を更新」を選ぶまで、エディターは植物をそのままにします。広大なワールド向けです。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Home view</source>
<translation>ホームビュー</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Across</source>
<translation>横位置</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Where the camera looks at first, as a share of the terrain along X.</source>
<translation>カメラの最初の注視点です。地形の X 方向の割合で指定します。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Along</source>
<translation>縦位置</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Where the camera looks at first, as a share of the terrain along Z.</source>
<translation>カメラの最初の注視点です。地形の Z 方向の割合で指定します。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The side that the camera looks from, from +Z toward +X.</source>
<translation>カメラがどの方向から見るかです。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Pitch</source>
<translation>ピッチ</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How steeply the camera looks down.</source>
<translation>カメラが見下ろす角度です。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Distance</source>
<translation>距離</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How far away the camera stands, against the terrain's extent.</source>
<translation>地形の全幅に対するカメラの距離です。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Engine</source>
<translation>エンジン</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>An engine gets a package: a folder with each plant's LODs, the placements and the terrain. Without one, the export is a single file.</source>
<translation>エンジンには、各植物の LOD、配置、地形を収めたフォルダー（パッケージ）を書き出します。選ばない場合は単一のファイルになります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>None: a single file</source>
<translation>なし: 単一ファイル</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Generic</source>
<translation>汎用</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Godot</source>
<translation>Godot</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Unity</source>
<translation>Unity</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Unreal</source>
<translation>Unreal</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Web</source>
<translation>Web</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>GPU instancing</source>
<translation>GPU インスタンシング</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Lists plants by EXT_mesh_gpu_instancing, which is far smaller than a node for each, but which not every engine reads.</source>
<translation>植物を EXT_mesh_gpu_instancing で出力します。1 本ごとのノードよりはるかに小さくなりますが、読み込めないエンジンもあります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Exports the ground and the water with the plants.</source>
<translation>植物と一緒に地面と水もエクスポートします。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Triangle limit</source>
<translation>三角形の上限</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The most triangles in each plant. At 0 there is no limit.</source>
<translation>植物 1 本あたりの最大三角形数です。0 で無制限になります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>LOD distance</source>
<translation>LOD 距離</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>In a package, scales the distances at which coarser LODs take over.</source>
<translation>パッケージで、粗い LOD に切り替わる距離の倍率です。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Cover as maps</source>
<translation>下草をマップに</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>A package lists no plant under 2 m, and has a density map of each kind for the game to scatter it by.</source>
<translation>パッケージは 2 m 未満の植物を列挙せず、ゲームが散布に使う種類ごとの密度マップを持ちます。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Prop</source>
<translation>プロップ</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>A preset, a .tree file or a model. With none, this is a marker.</source>
<translation>プリセット、.tree ファイル、またはモデルです。指定しなければマーカーになります。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>What a game should make of it, such as spawn_point. It is exported with the node.</source>
<translation>spawn_point など、ゲーム内での扱いです。ノードと一緒にエクスポートされます。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Lift</source>
<translation>持ち上げ</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Raises it above the ground, or sinks it in.</source>
<translation>地面から浮かせたり、沈めたりします。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Grows another individual. It is added to the plant's own seed.</source>
<translation>別の個体を生成します。植物自身のシードに加算されます。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>From a seedling at 0 to the mature plant at 1.</source>
<translation>0 で苗、1 で成木です。</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Footprint</source>
<translation>占有半径</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The radius that it keeps free of scattered plants.</source>
<translation>散布される植物が生えない半径です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Switched off, the layer grows nothing and claims no ground.</source>
<translation>オフにすると、レイヤーは何も生やさず、場所も確保しません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Each number scatters this layer anew.</source>
<translation>数値ごとに、このレイヤーを散布し直します。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Arrangement</source>
<translation>並べ方</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Natural has close pairs and gaps, and a change of density or spacing moves no plant. Scattered is even, as in a park.</source>
<translation>「自然」には近接した木や隙間があり、密度や間隔を変えても植物は動きません。「散布」は公園のように均等です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Scattered</source>
<translation>散布</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Rows</source>
<translation>列</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Plants to a hectare, as far as the spacing allows.</source>
<translation>1 ヘクタールあたりの本数です。間隔が許す範囲で配置されます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Spacing</source>
<translation>間隔</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>No two of its plants are closer than this. In rows, they stand about an eighth further apart.</source>
<translation>植物同士はこれより近づきません。列の場合は、さらに 8 分の 1 ほど離れます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Row angle</source>
<translation>列の角度</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The direction of the rows.</source>
<translation>列の方向です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Evenness</source>
<translation>均等さ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Clumped below 1, random at 1, and regular above. It is about the Clark-Evans ratio, which a wide spacing raises.</source>
<translation>1 未満で集中、1 でランダム、1 を超えると規則的になります。ほぼクラーク・エヴァンス指数で、間隔が広いと上がります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Clump width</source>
<translation>群れの幅</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a clump, and of the gap beside it.</source>
<translation>群れと、その隣の隙間の幅。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Many small</source>
<translation>小さい個体の多さ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>At 0 all sizes and ages of a variation are as common. At 1 there are many small plants for each large one.</source>
<translation>0 ではどの大きさと樹齢も同じ割合です。1 では大きい個体 1 つに小さい個体が多数あります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Only near the camera</source>
<translation>カメラの近くのみ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>For dense ground cover. It is made around the camera and never baked, and a package has it as density maps.</source>
<translation>密な下草用です。カメラの周りに作られてベイクされず、パッケージには密度マップとして入ります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Paints ground</source>
<translation>塗る地表</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The name of a ground texture to paint wherever its limits and rules allow.</source>
<translation>制限とルールが許す所に塗る地表テクスチャの名前。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Groves and glades</source>
<translation>木立と林間地</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Grove size</source>
<translation>木立のサイズ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a patch of one variation. At 0 they mix plant by plant.</source>
<translation>同じバリエーションがまとまる範囲の幅です。0 で 1 本ずつ混ざります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Strangers</source>
<translation>混入率</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The share of a grove that the other variations take.</source>
<translation>木立の中で他のバリエーションが占める割合です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Glades</source>
<translation>林間地</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The share of the ground that wandering glades take.</source>
<translation>不規則に広がる林間地が地面に占める割合です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Glade size</source>
<translation>林間地のサイズ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a glade.</source>
<translation>林間地の幅です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Limits</source>
<translation>制限</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Least slope</source>
<translation>最小傾斜</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows on flatter ground.</source>
<translation>これより平らな地面には生えません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Steepest slope</source>
<translation>最大傾斜</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows on steeper ground.</source>
<translation>これより急な地面には生えません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lowest height</source>
<translation>最低高度</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows below this.</source>
<translation>これより低い場所には生えません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Highest height</source>
<translation>最高高度</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows above this: the tree line.</source>
<translation>これより高い場所には生えません（森林限界）。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Height fade</source>
<translation>高度フェード</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Plants thin out over this distance inside each height limit, and dwindle at the upper one.</source>
<translation>高度の上限と下限の手前この距離で植物がまばらになり、上限側では小さくなります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Heights count from</source>
<translation>高さの基準</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Heights that count from the terrain or the water suit any map.</source>
<translation>地形や水面を基準にした高さは、どのマップにも合います。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Zero</source>
<translation>ゼロ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The terrain, in percent</source>
<translation>地形 (パーセント)</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The nearest water</source>
<translation>最寄りの水面</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Habitat</source>
<translation>生育場所</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Reeds stand in the shallows, and water lilies float.</source>
<translation>ヨシは浅瀬に立ち、スイレンは浮かびます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>On land</source>
<translation>陸上</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Standing in water</source>
<translation>水中に立つ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Floating</source>
<translation>水面に浮く</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Deepest water</source>
<translation>最大の水深</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows where the water is deeper.</source>
<translation>これより深い所には生えません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Near others</source>
<translation>他の植物の近く</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>It grows only this near to a plant of an earlier layer or a prop. At 0 it grows anywhere.</source>
<translation>先行レイヤーの植物や配置物からこの距離以内にだけ生えます。0 でどこにでも生えます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Coverage</source>
<translation>分布範囲</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Ragged border</source>
<translation>不規則な境界</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The layer ends raggedly within this distance of the terrain's edge.</source>
<translation>地形の端からこの距離以内で、レイヤーが不規則に途切れます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Margin</source>
<translation>マージン</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Keeps it further from roads and clearings. Below 0 it creeps in.</source>
<translation>道や空き地からさらに離します。0 未満では入り込みます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Ragged edges</source>
<translation>縁の乱れ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How far its edge wanders along roads and clearings.</source>
<translation>道や空き地に沿って縁が揺らぐ幅。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Grows in clearings</source>
<translation>空き地にも生える</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lets it grow where clearings keep other layers out.</source>
<translation>他のレイヤーが生えない空き地にも生えるようにします。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Sectors</source>
<translation>セクター</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Keeps it to these sectors, such as 0,0; 1,0. With no areas either, it covers the whole terrain.</source>
<translation>0,0; 1,0 のように、指定したセクターに限定します。エリアも未指定なら地形全体を覆います。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A preset, a .tree file or a model.</source>
<translation>プリセット、.tree ファイル、またはモデルです。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How common it is, against the layer's other variations.</source>
<translation>レイヤー内の他のバリエーションに対する出現しやすさです。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Seed variants</source>
<translation>シード違いの数</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How many individuals are grown and shared out. Each costs memory.</source>
<translation>生成して使い回す個体の数です。増やすほどメモリを使います。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The radius that it claims from later layers, at scale 1.</source>
<translation>後続レイヤーに対して確保する半径です（スケール 1 のとき）。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Neighbourhood</source>
<translation>近隣の範囲</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Trees within this radius give it the form of a stand, an edge or the open. At 0 it keeps its own form, and crowds none.</source>
<translation>この半径内の木に応じて、林内、林縁、孤立木の樹形になります。0 では自身の樹形を保ち、他の木にも影響しません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Crown</source>
<translation>樹冠</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The radius that it shades for the Sunlight rule of later layers, at scale 1. 0 takes three times the footprint.</source>
<translation>後続レイヤーの「日照」ルールで日陰にする半径です（スケール 1 のとき）。0 で占有半径の 3 倍になります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Variety</source>
<translation>個体差</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The age of the youngest seed variant.</source>
<translation>シード違いのうち、最も若い個体の樹齢です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Youngest</source>
<translation>最小樹齢</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Oldest</source>
<translation>最大樹齢</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The age of the oldest seed variant.</source>
<translation>シード違いのうち、最も年長の個体の樹齢です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Smallest</source>
<translation>最小スケール</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The least that a plant is scaled by.</source>
<translation>植物のスケールの最小値です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Largest</source>
<translation>最大スケール</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The most that a plant is scaled by.</source>
<translation>植物のスケールの最大値です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Yaw from</source>
<translation>ヨー開始</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>One end of the range that plants are turned in. A narrow range suits windswept trees.</source>
<translation>植物を回転させる範囲の一端です。風で傾いた木には狭い範囲が適しています。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Yaw to</source>
<translation>ヨー終了</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The other end of the range that plants are turned in.</source>
<translation>植物を回転させる範囲のもう一端です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Tilt to the slope</source>
<translation>斜面に合わせる</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>From upright at 0, as trees stand, to square on the slope at 1, as rocks lie.</source>
<translation>0 で樹木のように直立し、1 で岩のように斜面に垂直になります。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Sink</source>
<translation>沈み込み</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How deep it sits in the ground, at scale 1.</source>
<translation>スケール 1 で地面に沈む深さ。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lying length</source>
<translation>横たわる長さ</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A log lies this far along its own X. It follows the slope, and keeps its footprint clear of trunks all the way.</source>
<translation>倒木は自身の X 方向にこの長さだけ横たわります。斜面に沿い、全長にわたって幹を避けます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Appearance</source>
<translation>外観</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Tint</source>
<translation>色合い</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Multiplies the colour of its leaves, or of all of a model. White leaves it as it is.</source>
<translation>葉の色（モデルでは全体の色）に乗算します。白なら変化しません。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Bark image</source>
<translation>樹皮の画像</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A tiling image in place of the plant's own bark.</source>
<translation>植物自身の樹皮の代わりに使うタイリング画像です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Leaf image</source>
<translation>葉の画像</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>An image in place of the plant's own leaf.</source>
<translation>植物自身の葉の代わりに使う画像です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Drag[en]gine model</source>
<translation>Drag[en]gine のモデル</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The path that a .depfc gives its model. Empty is /models/PLANT.demodel.</source>
<translation>.depfc に書くモデルのパス。空なら /models/PLANT.demodel です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Drag[en]gine skin</source>
<translation>Drag[en]gine のスキン</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The path that a .depfc gives its skin. Empty is /models/PLANT.deskin.</source>
<translation>.depfc に書くスキンのパス。空なら /models/PLANT.deskin です。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Physics</source>
<translation>物理</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Rotation per force</source>
<translation>力あたりの回転</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How far a push bends it over, and the wind leans it. It is also exported for the game.</source>
<translation>押されたときに倒れる量と、風で傾く量です。ゲーム用にもエクスポートされます。</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Restitution</source>
<translation>復元力</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How strongly it springs back from a push, and how quickly it swings in the wind. It is also exported for the game.</source>
<translation>押された後に跳ね返る強さと、風で揺れる速さです。ゲーム用にもエクスポートされます。</translation>
</message>
<message>
<location filename="../core/forest/lost_strokes.cpp" />
<source>strokes paint %1, which is neither a layer nor a painted mask; give one that name, or clear the lost strokes</source>
<translation>ストロークの対象 %1 はレイヤーでもペイントマスクでもありません。どちらかにその名前を付けるか、対象のないストロークを消去してください</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Nearby</source>
<translation>周辺</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Maths</source>
<translation>数式</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Patterns</source>
<translation>パターン</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Output</source>
<translation>出力</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Vectors</source>
<translation>ベクトル</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>a graph can have %1 nodes at most; remove some, or use another layer</source>
<translation>グラフのノードは最大 %1 個です。いくつか削除するか、別のレイヤーを使ってください</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>the node %1 has no output %2</source>
<translation>ノード %1 に出力 %2 はありません</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>the node %1 has no input %2</source>
<translation>ノード %1 に入力 %2 はありません</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>%1 is a vector, and %2 takes a number; put a Components node between them</source>
<translation>%1 はベクトルですが、%2 は数値を受け取ります。間に「成分」ノードを入れてください</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>there is no node %1</source>
<translation>ノード %1 はありません</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>this link would make a cycle, in which %1 depends on itself</source>
<translation>このリンクは循環を作り、%1 が自身に依存してしまいます</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>there is no such layer</source>
<translation>そのレイヤーはありません</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The prop %1 claims this ground.</source>
<translation>配置物 %1 がこの場所を占有しています。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>A plant of the layer %1 claims this ground.</source>
<translation>レイヤー %1 の植物がこの場所を占有しています。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The layer is switched off.</source>
<translation>レイヤーがオフになっています。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The layer has no density, or no variation with any weight.</source>
<translation>レイヤーの密度が 0 か、ウェイトのあるバリエーションがありません。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>This is outside the ground that the layer covers.</source>
<translation>ここはレイヤーの分布範囲の外です。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>There is a hole in the terrain here.</source>
<translation>ここは地形に穴が開いています。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>This is under water.</source>
<translation>ここは水中です。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>There is no water here of a depth that suits it.</source>
<translation>ここには適した深さの水がありません。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>A road or a clearing keeps this ground open.</source>
<translation>ここは道か空き地のため、植物が生えません。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The node %1 gives a probability of 0.</source>
<translation>ノード %1 が確率 0 を出力しています。</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>%1 has no value to show; unmute it, or link something to it</source>
<translation>%1 には表示する値がありません。ミュートを解除するか、何かをリンクしてください</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The node %1 gives no number (NaN).</source>
<translation>ノード %1 の出力が数値ではありません（NaN）。</translation>
</message>
<message>
<location filename="../core/forest/rules/nearby_operations.cpp" />
<source>no earlier layer has the plants that it looks for; choose others, or move that layer up</source>
<translation>探している植物が先行レイヤーにありません。別の植物を選ぶか、そのレイヤーを上へ移動してください</translation>
</message>
<message>
<location filename="../core/forest/rules/nearby_operations.cpp" />
<source>there is no road or area %1; draw it, or choose another</source>
<translation>道またはエリア %1 はありません。描くか、別のものを選んでください</translation>
</message>
<message>
<location filename="../core/forest/rules/node_declaration.h" />
<source>One component of the vector.</source>
<translation>ベクトルの成分の 1 つです。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_schema.cpp" />
<source>Muted</source>
<translation>ミュート</translation>
</message>
<message>
<location filename="../core/forest/rules/node_schema.cpp" />
<source>Passes its input on unchanged.</source>
<translation>入力をそのまま通します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Search radius</source>
<translation>検索半径</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far it looks. With nothing that near, the distance is this radius.</source>
<translation>検索する距離です。範囲内に何もなければ、距離はこの半径になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The class of the props, letter for letter. Empty for all.</source>
<translation>プロップのクラスです（完全一致）。空ならすべてが対象です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Each number gives another pattern.</source>
<translation>数値ごとに別のパターンになります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How wide a patch is.</source>
<translation>まだら 1 つの幅です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Bearing</source>
<translation>方位</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A direction on the map, from +Z toward +X.</source>
<translation>マップ上の方向です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Value</source>
<translation>値</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What it works on while nothing is linked.</source>
<translation>何もリンクされていないときに使う値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Geometry</source>
<translation>ジオメトリ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The height of the ground, its normal, and the number of the texture that covers most of it.</source>
<translation>地面の高さ、法線、そこを最も広く覆うテクスチャの番号です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Height</source>
<translation>高さ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Normal</source>
<translation>法線</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Terrain type</source>
<translation>地表の種類</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Position</source>
<translation>位置</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The place, in metres from the terrain's first sample.</source>
<translation>地形の最初のサンプルを基準とした位置（メートル）です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Slope</source>
<translation>傾斜</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How steep the ground is, from 0 degrees to 90.</source>
<translation>地面の傾斜です。0～90 度で表します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Degrees</source>
<translation>度</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Aspect</source>
<translation>斜面方位</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The bearing that a slope faces, from -180 degrees to 180; and how far it faces a chosen one, from -1 to 1. Level ground gives 0 for both.</source>
<translation>斜面が向く方位（-180～180 度）と、指定した方位をどれだけ向いているか（-1～1）です。平地ではどちらも 0 です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Facing</source>
<translation>向きの一致度</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Curvature</source>
<translation>曲率</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many metres the ground stands above its surroundings: positive on ridges, negative in hollows.</source>
<translation>地面が周囲より何メートル高いかです。尾根では正、くぼ地では負になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far away the surroundings are measured.</source>
<translation>周囲を測る距離です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Sunlight</source>
<translation>日照</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A day's sun, from 0 to 1: what slopes and the shadows of hills leave, what the crowns of earlier layers and props let through, and their product.</source>
<translation>1 日の日照量（0～1）です。斜面と丘の影を考慮した量、先行レイヤーと配置物の樹冠を通る量、その積を出力します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noon bearing</source>
<translation>正午の方位</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Where the sun stands at noon, from +Z toward +X.</source>
<translation>正午の太陽の方位です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noon height</source>
<translation>正午の高度</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How high the sun stands at noon.</source>
<translation>正午の太陽の高さです。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Crown shade</source>
<translation>樹冠の遮光率</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the light that one crown takes, under its middle.</source>
<translation>1 つの樹冠が、その中心の下で遮る光の割合です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Light</source>
<translation>光</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Terrain only</source>
<translation>地形のみ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Canopy only</source>
<translation>林冠のみ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Moisture</source>
<translation>湿り気</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Where rain gathers as it drains: from 0 on steep ridges to 1 on valley floors, and beside rivers and lakes.</source>
<translation>雨水が集まる所。急な尾根の 0 から、谷底や川、湖のほとりの 1 まで。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Water</source>
<translation>水</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance to the nearest river, lake or sea, and the height above it, which is negative in the water.</source>
<translation>最寄りの川、湖、海までの距離と、その水面からの高さ。水中では負になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Relative Height</source>
<translation>相対的な高さ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>From 0 at the terrain's lowest place to 1 at its highest.</source>
<translation>地形の最も低い所の 0 から、最も高い所の 1 まで。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Ground Texture</source>
<translation>地表テクスチャ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the ground that one texture covers, from 0 to 1.</source>
<translation>1 つのテクスチャが地面を覆う割合（0～1）です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The texture's name, or its number from 0.</source>
<translation>テクスチャの名前、または 0 から数えた番号です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Closest Prop</source>
<translation>最寄りの配置物</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance and the direction to the nearest prop placed by hand.</source>
<translation>最も近いプロップまでの距離と方向です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Direction</source>
<translation>方向</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Prop Count</source>
<translation>配置物の数</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many props placed by hand lie within the radius.</source>
<translation>半径内にあるプロップの数です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far it looks.</source>
<translation>検索する距離です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Count</source>
<translation>数</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Closest Vegetation</source>
<translation>最寄りの植生</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance and the direction to the nearest plant of an earlier layer.</source>
<translation>先行レイヤーで最も近い植物までの距離と方向です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>An earlier layer. Empty for all of them.</source>
<translation>先行レイヤーです。空ならすべてが対象です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A variation's preset, or its file's name. Empty for all of them.</source>
<translation>バリエーションのプリセット名かファイル名です。空ならすべてが対象です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Road or Area</source>
<translation>道またはエリア</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance on the map to the edge of a road or an area. It is negative inside.</source>
<translation>道やエリアの縁までのマップ上の距離です。内側では負になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A road or an area. Empty for all roads.</source>
<translation>道またはエリアです。空ならすべての道が対象です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Name</source>
<translation>名前</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Random</source>
<translation>ランダム</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A number from 0 to 1 for each plant, the same on all of this node's links.</source>
<translation>植物ごとの 0～1 の数値です。このノードのどのリンクでも同じ値になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noise</source>
<translation>ノイズ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Smooth patches from 0 to 1. The same settings give the same patches in every layer.</source>
<translation>0～1 の滑らかなまだら模様です。設定が同じなら、どのレイヤーでも同じ模様になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Detail</source>
<translation>ディテール</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many ever finer noises are added up.</source>
<translation>段階的に細かくなるノイズを重ねる数です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cells</source>
<translation>セル</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Parts the ground into cells. Gives each cell's own number from 0 to 1, and the metres to its centre and to its edge.</source>
<translation>地面をセルに分割します。セル固有の 0～1 の数値と、中心および縁までの距離（メートル）を出力します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>To centre</source>
<translation>中心まで</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>To edge</source>
<translation>縁まで</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Painted Mask</source>
<translation>ペイントマスク</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What the density brush has painted under a name, from 0 to 1. Any layer can read it.</source>
<translation>密度ブラシで名前を付けてペイントした値（0～1）です。どのレイヤーからも読めます。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The name that the brush paints under.</source>
<translation>ブラシでペイントするマスクの名前です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value where there is no paint.</source>
<translation>ペイントされていない場所の値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Unpainted</source>
<translation>未ペイント</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The brightness of an image stretched over the terrain, from 0 to 1.</source>
<translation>地形全体に引き伸ばした画像の明るさ（0～1）です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Image</source>
<translation>画像</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>It lies as a heightmap does. What is transparent counts as black.</source>
<translation>ハイトマップと同じ向きに置かれます。透明な部分は黒とみなします。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Flip</source>
<translation>反転</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>As the terrain follows its Flip and Transpose. On reads the rows from last to first.</source>
<translation>「地形に合わせる」は地形の反転と転置に従います。「オン」は行を最後から最初へ読み込みます。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Channel</source>
<translation>チャンネル</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One image can hold four masks.</source>
<translation>1 枚の画像に 4 つのマスクを入れられます。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Red</source>
<translation>赤</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Green</source>
<translation>緑</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Blue</source>
<translation>青</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Alpha</source>
<translation>アルファ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Operator</source>
<translation>演算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What it works out.</source>
<translation>計算の内容です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Add</source>
<translation>加算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Subtract</source>
<translation>減算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multiply</source>
<translation>乗算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Minimum</source>
<translation>最小</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Maximum</source>
<translation>最大</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Average</source>
<translation>平均</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Mapping</source>
<translation>マッピング</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Rises evenly from 0 at the lower bound to 1 at the upper. It gives 0 unless the upper is the greater.</source>
<translation>下限の 0 から上限の 1 まで均等に増加します。上限が下限より大きくなければ 0 を出力します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Lower bound</source>
<translation>下限</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value that gives 0.</source>
<translation>0 を出力する値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value that gives 1.</source>
<translation>1 を出力する値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Upper bound</source>
<translation>上限</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Falls from 1 to 0 instead.</source>
<translation>逆に 1 から 0 へ減少します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Inverted</source>
<translation>反転</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Soft Range</source>
<translation>ソフト範囲</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Gives 1 from low to high, and fades smoothly to 0 outside.</source>
<translation>下端から上端までは 1 を出力し、その外側では滑らかに 0 へ減衰します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Low</source>
<translation>下端</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The least value that gives 1.</source>
<translation>1 を出力する最小の値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>High</source>
<translation>上端</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The greatest value that gives 1.</source>
<translation>1 を出力する最大の値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far outside the range it reaches 0.</source>
<translation>範囲からどれだけ外れると 0 になるかです。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Softness</source>
<translation>柔らかさ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Curve</source>
<translation>カーブ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The height of a curve at the value. It is level beyond its ends.</source>
<translation>その値でのカーブの高さです。両端の外側では一定になります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Interpolation</source>
<translation>補間</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How it runs from one point to the next.</source>
<translation>点から点へのつなぎ方です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Steps</source>
<translation>ステップ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Linear</source>
<translation>リニア</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Bezier</source>
<translation>ベジェ</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Math</source>
<translation>数式</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on A, or on A and B. Angles are in degrees, a comparison gives 1 or 0, and division by zero gives 0.</source>
<translation>A、または A と B に 1 つの演算を行います。角度は度単位で、比較は 1 か 0、ゼロ除算は 0 を出力します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Divide</source>
<translation>除算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Power</source>
<translation>べき乗</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Sine</source>
<translation>サイン</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cosine</source>
<translation>コサイン</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Tangent</source>
<translation>タンジェント</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arcsine</source>
<translation>アークサイン</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arccosine</source>
<translation>アークコサイン</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arctangent</source>
<translation>アークタンジェント</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Exponential</source>
<translation>指数</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Logarithm</source>
<translation>対数</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Round to a multiple</source>
<translation>倍数に丸める</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Less or equal</source>
<translation>以下</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Greater or equal</source>
<translation>以上</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Equal</source>
<translation>等しい</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Not equal</source>
<translation>等しくない</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Result</source>
<translation>結果</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multi Math</source>
<translation>多入力の数式</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on any number of links. With none it gives 0.</source>
<translation>任意の数のリンクに 1 つの演算を行います。リンクがなければ 0 を出力します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Values</source>
<translation>値</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Constant</source>
<translation>定数</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A fixed vector, or three fixed numbers.</source>
<translation>固定のベクトル、または 3 つの固定の数値です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Vector</source>
<translation>ベクトル</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Combine</source>
<translation>合成</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Makes a vector of three numbers.</source>
<translation>3 つの数値からベクトルを作ります。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Components</source>
<translation>成分</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Takes a vector apart.</source>
<translation>ベクトルを成分に分解します。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Vector Math</source>
<translation>ベクトル演算</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on vectors. Only the dot product gives a value, which its vector repeats.</source>
<translation>ベクトルに 1 つの演算を行います。値を出力するのは内積だけで、そのベクトル出力には同じ値が並びます。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cross product</source>
<translation>外積</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Normalize A</source>
<translation>A を正規化</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Dot product</source>
<translation>内積</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Decides on each plant. The links to Probability are each held within 0 and 1, and multiplied. Variation runs from the first at 0 to the last at 1; unlinked, weights and groves choose. Age picks the seed variant that is nearest in age.</source>
<translation>植物ごとの結果を決めます。「確率」へのリンクは、それぞれ 0～1 に収めてから乗算されます。「バリエーション」は 0 で最初、1 で最後のものになり、未接続ならウェイトと木立で決まります。「樹齢」は、シード違いの中から樹齢が最も近い個体を選びます。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Probability</source>
<translation>確率</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the layer's plants that grow.</source>
<translation>レイヤーの植物のうち、生える割合です。</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multiplies a plant's size, by 0.01 to 4.</source>
<translation>植物のサイズに 0.01～4 を乗算します。</translation>
</message>
<message>
<location filename="../core/forest/rules/pattern_operations.cpp" />
<source>it has no image, and gives 0; choose one</source>
<translation>画像がないため 0 を出力します。画像を選んでください</translation>
</message>
<message>
<location filename="../core/forest/rules/pattern_operations.cpp" />
<source>the image %1 cannot be read, so it gives 0; choose another</source>
<translation>画像 %1 を読み込めないため 0 を出力します。別の画像を選んでください</translation>
</message>
<message>
<location filename="../core/forest/rules/program.cpp" />
<source>the layer %1, node %2: %3</source>
<translation>レイヤー %1、ノード %2: %3</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Grows in drifts, with open ground between.</source>
<translation>開けた地面を挟んで、群れになって生えます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Patches</source>
<translation>斑紋</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Thins out and dwindles toward the heights.</source>
<translation>高地に向かうほどまばらになり、小さくなります。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Tree Line</source>
<translation>森林限界</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Gentle Slopes</source>
<translation>緩斜面</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Keeps off steep ground.</source>
<translation>急な地面を避けます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Follows the valley floors, as willows do.</source>
<translation>ヤナギのように、谷底に沿って生えます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Wet Ground</source>
<translation>湿った地面</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Grows under the crowns of earlier layers.</source>
<translation>先行レイヤーの樹冠の下に生えます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Shade Lovers</source>
<translation>日陰を好む</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Keep Apart</source>
<translation>距離を置く</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Shuns the plants of earlier layers.</source>
<translation>先行レイヤーの植物を避けます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Around Buildings</source>
<translation>建物の周り</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Leaves bare ground around the props placed by hand.</source>
<translation>プロップの周りを裸地にします。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Lines the roads.</source>
<translation>道に沿って並びます。</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Roadside</source>
<translation>道沿い</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>%1 is not a point; write x and y, and a comma before the next, such as "0 0, 10 0.5"</source>
<translation>%1 は点ではありません。"0 0, 10 0.5" のように x と y を書き、次の点とはカンマで区切ってください</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>Points</source>
<translation>点</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>The x and y of each point, with commas between points. Four more numbers give a point's Bezier handles, before and after.</source>
<translation>各点の x と y です。点の間はカンマで区切ります。さらに 4 つの数値で、点の前後のベジェハンドルを指定できます。</translation>
</message>
<message>
<location filename="../core/forest/rules/terrain_operations.cpp" />
<source>there is no ground texture %1; choose another</source>
<translation>地表テクスチャ %1 はありません。別のものを選んでください</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the layer %1 paints %2, which is not a ground texture; choose another</source>
<translation>レイヤー %1 が塗る %2 は地表テクスチャではありません。別のものを選んでください</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the forest would have up to %1 million plants, past the limit of %2 million; lower the density of the layer %3, or raise its spacing</source>
<translation>森の植物が最大 %1 × 100 万本になり、上限（%2 × 100 万本）を超えます。レイヤー %3 の密度を下げるか、間隔を広げてください</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the layer %1 is too dense to show whole, and is thinned to %2 million plants</source>
<translation>レイヤー %1 は密度が高くすべては表示できないため、%2 × 100 万本に間引きます</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the terrain has %1 sectors, past the limit of %2; raise the sector size</source>
<translation>地形のセクター数 %1 が上限の %2 を超えています。セクターサイズを大きくしてください</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>there is no sector %1,%2; they run from 0,0 to %3,%4</source>
<translation>セクター %1,%2 はありません。範囲は 0,0 から %3,%4 です</translation>
</message>
<message>
<location filename="../core/forest/scatter/ground_cover.cpp" />
<source>the layer %1 grows only near the camera, so it is left out; a package with its terrain has it as density maps</source>
<translation>レイヤー %1 はカメラの近くにだけ生えるため含まれません。地形付きのパッケージには密度マップとして入ります</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_ground.cpp" />
<source>the layer %1 names %2, which is not a sector of the terrain; write them as 0,0; 1,0</source>
<translation>レイヤー %1 が指定する %2 は地形のセクターではありません。0,0; 1,0 の形で書いてください</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_ground.cpp" />
<source>the layer %1 names %2, which is not an area; draw it, or take the name out</source>
<translation>レイヤー %1 が指定する %2 はエリアではありません。そのエリアを描くか、名前を外してください</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The slope is outside the layer's limits.</source>
<translation>傾斜がレイヤーの制限範囲外です。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The ground is above the layer's height limit.</source>
<translation>地面がレイヤーの高度の上限を超えています。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The ground is below the layer's height limit.</source>
<translation>地面がレイヤーの高度の下限を下回っています。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The layer's painted density is 0 here.</source>
<translation>ここはレイヤーのペイント密度が 0 です。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>This is one of the layer's glades.</source>
<translation>ここはレイヤーの林間地の一つです。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>This is in the layer's border, at the terrain's edge.</source>
<translation>ここは地形の端にある、レイヤーの境界部分です。</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>No earlier plant or prop is as near as the layer needs.</source>
<translation>レイヤーが必要とする距離内に、先行する植物やプロップがありません。</translation>
</message>
<message>
<location filename="../core/forest/scatter/sector_bake.cpp" />
<source>the layer %1, node %2: it gives no number in places, so nothing grows there; keep its inputs within its range</source>
<translation>レイヤー %1、ノード %2: 数値にならない場所があり、そこには何も生えません。入力を有効な範囲に収めてください</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Water depth</source>
<translation>水深</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>How far its bed is cut below the water.</source>
<translation>水面から底までの深さ。</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Bank width</source>
<translation>岸の幅</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The strip over which the shore rises to meet the land.</source>
<translation>岸が陸地の高さまで上がる帯の幅。</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The ground texture of its bed and shore, counting from 0.</source>
<translation>水底と岸の地表テクスチャ。0 から数えます。</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Area</source>
<translation>エリア</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Kind</source>
<translation>種類</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>A clearing keeps plants out, and a lake holds water. A region does nothing until a layer or a biome names it.</source>
<translation>空き地は植物を入れず、湖は水をたたえます。領域は、レイヤーやバイオームが指定するまで何もしません。</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Clearing</source>
<translation>空き地</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Region</source>
<translation>領域</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Lake</source>
<translation>湖</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Water level</source>
<translation>水位</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Above the lowest ground of its shore. A bank is raised to hold it.</source>
<translation>湖岸の最も低い地点からの高さ。水をせき止める土手が盛られます。</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>River</source>
<translation>川</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The width of its water.</source>
<translation>水面の幅。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground texture</source>
<translation>地表テクスチャ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>What the ground brush calls it.</source>
<translation>地表ブラシに表示される名前です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The texture to synthesise.</source>
<translation>生成するテクスチャです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Grass</source>
<translation>草</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Soil</source>
<translation>土</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Rock</source>
<translation>岩</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Sand</source>
<translation>砂</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Snow</source>
<translation>雪</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fallen leaves</source>
<translation>落ち葉</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fallen needles</source>
<translation>落ちた針葉</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Moss</source>
<translation>コケ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Pebbles</source>
<translation>小石</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Multiplies its colour. White leaves it as it is.</source>
<translation>色に乗算します。白なら変化しません。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>A tiling image of your own, in place of the synthesised one.</source>
<translation>生成されるテクスチャの代わりに使う、独自のタイリング画像です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much ground one repeat of the texture covers.</source>
<translation>テクスチャ 1 枚分が覆う地面の広さです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Road</source>
<translation>道</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The width of its surface.</source>
<translation>路面の幅です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Verge</source>
<translation>路肩</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The strip on each side that stays free of plants.</source>
<translation>両側の、植物が生えない帯です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The ground texture of its surface, counting from 0.</source>
<translation>路面の地表テクスチャです。0 から数えます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Levelling</source>
<translation>整地</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How fully it is cut level from side to side.</source>
<translation>横方向にどれだけ水平に削るかです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Brush stroke</source>
<translation>ブラシストローク</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Brush</source>
<translation>ブラシ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>What the stroke does.</source>
<translation>ストロークの効果です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Raise</source>
<translation>上げる</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Lower</source>
<translation>下げる</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Smooth</source>
<translation>スムーズ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flatten</source>
<translation>平坦化</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hole</source>
<translation>穴</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fill</source>
<translation>埋める</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Burn</source>
<translation>焼け焦げ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How far each dab reaches.</source>
<translation>ブラシの 1 打点が届く範囲です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much each dab does.</source>
<translation>ブラシの 1 打点の効果の強さです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height to flatten to, the ground's index, or the density from 0 to 1.</source>
<translation>平坦化する高さ、地表のインデックス、または 0～1 の密度です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The layer whose density it paints.</source>
<translation>密度をペイントするレイヤーです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>As the terrain</source>
<translation>地形に合わせる</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Off</source>
<translation>オフ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>On</source>
<translation>オン</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Terrain-RGB</source>
<translation>Terrain-RGB</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Terrarium</source>
<translation>Terrarium</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>A heightmap, or the terrain_config.ron of a bevy_mesh_terrain folder. With none, the ground is generated.</source>
<translation>ハイトマップ、または bevy_mesh_terrain フォルダーの terrain_config.ron です。指定しなければ地面を生成します。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Extent</source>
<translation>全幅</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>From the first column of samples to the last. For a file, 0 keeps its own.</source>
<translation>サンプルの最初の列から最後の列までの距離です。ファイルの場合、0 でファイル自身の値を使います。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the lowest ground, or of black in a heightmap.</source>
<translation>最も低い地面、またはハイトマップの黒の高さです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the highest ground, or of white in a heightmap. Equal to the lowest, a file keeps its own heights.</source>
<translation>最も高い地面、またはハイトマップの白の高さです。最低高度と同じ値にすると、ファイルの高さをそのまま使います。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Landform</source>
<translation>地形タイプ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The kind of land to generate.</source>
<translation>生成する地形の種類です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hills</source>
<translation>丘陵</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Mountain</source>
<translation>山地</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Coast</source>
<translation>海岸</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flat</source>
<translation>平ら</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hill size</source>
<translation>丘のサイズ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The distance from one hilltop to the next.</source>
<translation>丘の頂上から次の頂上までの距離です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Roughness</source>
<translation>粗さ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>From smooth downs at 0 to broken ground at 1.</source>
<translation>0 でなだらかな丘、1 でごつごつした地面になります。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Samples</source>
<translation>サンプル数</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Heights along each side. More of them take finer brushes.</source>
<translation>一辺あたりの高さデータの数です。多いほど細かいブラシが使えます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How a raw file stores each height.</source>
<translation>RAW ファイルでの高さの格納形式です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Sample type</source>
<translation>サンプル形式</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Byte order</source>
<translation>バイト順</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The order of the bytes in a raw file. The wrong one looks like noise.</source>
<translation>RAW ファイルのバイト順です。間違っているとノイズのように見えます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Columns</source>
<translation>列数</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The samples in each row of a raw file. At 0 it is square.</source>
<translation>RAW ファイルの 1 行あたりのサンプル数です。0 で正方形になります。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Always square</source>
<translation>常に正方形</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Reads a raw file without columns as a square, even if it looks oblong.</source>
<translation>列数のない RAW ファイルを、長方形に見えても正方形として読みます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Encoding</source>
<translation>エンコード</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How the colours of a picture hold its heights.</source>
<translation>画像の色が高さを表す方式です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>GeoTIFF's scale</source>
<translation>GeoTIFF の縮尺</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Takes a GeoTIFF's own size and heights from its tags.</source>
<translation>GeoTIFF の大きさと高さをタグから取得します。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Reads the rows from last to first.</source>
<translation>行を最後から最初へ読み込みます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Swaps rows and columns.</source>
<translation>行と列を入れ替えます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Transpose</source>
<translation>転置</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Zero is a hole</source>
<translation>0 を穴にする</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Cuts a hole wherever the heightmap is pure black.</source>
<translation>ハイトマップが真っ黒な場所に穴を開けます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The share of the heightmap to cut off at that side.</source>
<translation>その側で切り取るハイトマップの割合です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Resample</source>
<translation>再サンプリング</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The samples that each row has in the end. 0 keeps the file's.</source>
<translation>最終的な 1 行あたりのサンプル数。0 はファイルのままです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Splat map</source>
<translation>スプラットマップ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>An image that says which ground texture lies where.</source>
<translation>どの地面テクスチャをどこに置くかを示す画像です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The splat map holds</source>
<translation>スプラットマップの内容</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Indices: red and green name two grounds, and blue blends them. Weights: each channel is the share of one ground.</source>
<translation>インデックス: 赤と緑が 2 つの地面を指し、青で混ぜます。ウェイト: 各チャンネルが 1 つの地面の割合です。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Indices</source>
<translation>インデックス</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Weights</source>
<translation>ウェイト</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flip the splat map</source>
<translation>スプラットマップを反転</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground cover</source>
<translation>地表の被覆</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Rock from</source>
<translation>岩になる傾斜</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Slopes steeper than this are bare rock.</source>
<translation>これより急な斜面は岩肌になります。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Snow line</source>
<translation>雪線</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground above this height lies under snow all year.</source>
<translation>この高さより上の地面は一年中雪に覆われます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Floods the low ground with a sea or a lake.</source>
<translation>低地を海や湖で満たします。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the water's surface.</source>
<translation>水面の高さです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Beach</source>
<translation>砂浜</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How far above the water the sand reaches.</source>
<translation>水面からどの高さまで砂にするかです。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Stacked textures</source>
<translation>連結テクスチャ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>One image that holds ground textures from top to bottom. They replace the list of grounds.</source>
<translation>地表テクスチャを上から下へ並べた 1 枚の画像です。地表の一覧の代わりに使われます。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Textures in the stack</source>
<translation>連結枚数</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How many the image holds. At 0 each is square.</source>
<translation>画像に含まれるテクスチャの数です。0 でそれぞれを正方形とみなします。</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Stacked size</source>
<translation>連結時のサイズ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much ground one repeat of each covers.</source>
<translation>各テクスチャ 1 枚分が覆う地面の広さです。</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>the disk is full (%1); make room, or choose another folder</source>
<translation>ディスクがいっぱいです（%1）。空きを作るか、別のフォルダーを選んでください</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>cannot write the file: %1</source>
<translation>ファイルに書き込めません: %1</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>its folder does not exist</source>
<translation>フォルダーが存在しません</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>this is a folder or a device; name a file</source>
<translation>これはフォルダーかデバイスです。ファイルを指定してください</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>this file is one of the inputs, and would be replaced; choose another name or folder</source>
<translation>このファイルは入力の一つで、置き換えられてしまいます。別の名前かフォルダーを選んでください</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>two of the files would have this name; choose another</source>
<translation>2 つのファイルがこの名前になります。別の名前を選んでください</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>the file is larger than the limit of %1 MB</source>
<translation>ファイルが上限の %1 MB を超えています</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>cannot read the file: %1</source>
<translation>ファイルを読み込めません: %1</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>this is not UTF-8 text; save the file as UTF-8</source>
<translation>UTF-8 のテキストではありません。ファイルを UTF-8 で保存してください</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>git has left a merge conflict here; keep one side, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;</source>
<translation>ここに git のマージ競合が残っています。片方を残し、&lt;&lt;&lt;&lt;&lt;&lt;&lt;、=======、&gt;&gt;&gt;&gt;&gt;&gt;&gt; の行を削除してください</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>this is not an image; use PNG, JPEG, TIFF, TGA, WebP, EXR or BMP</source>
<translation>画像ではありません。PNG、JPEG、TIFF、TGA、WebP、EXR、BMP を使ってください</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image passes the limit of %1 pixels a side; scale it down</source>
<translation>画像が一辺 %1 ピクセルの上限を超えています。縮小してください</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image is damaged, and may have been cut short; save it again</source>
<translation>画像が破損しており、途中で切れている可能性があります。保存し直してください</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image is missing</source>
<translation>画像がありません</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>this is not a saved path plant, which begins with '{'</source>
<translation>これは保存されたパス植物ではありません。パス植物は '{' で始まります</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>the file ends too soon, and may have been cut short</source>
<translation>ファイルの終わりが早すぎます。途中で切れている可能性があります</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>%1 does not belong here; only keys, numbers, strings, arrays and objects are read</source>
<translation>%1 はここには書けません。読み込めるのはキー、数値、文字列、配列、オブジェクトだけです</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>the file passes the limit of %1 values, nested %2 deep</source>
<translation>ファイルが上限（値 %1 個、入れ子 %2 段）を超えています</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>points and lines</source>
<translation>点と線</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>animation</source>
<translation>アニメーション</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>cameras</source>
<translation>カメラ</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>lights</source>
<translation>ライト</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>the specular or metal map %1</source>
<translation>スペキュラーまたはメタルのマップ %1</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>%1: the model's materials are missing</source>
<translation>%1: モデルのマテリアルが見つかりません</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>cannot read the model: %1</source>
<translation>モデルを読み込めません: %1</translation>
</message>
<message>
<location filename="../core/formats/models/fbx_record.cpp" />
<source>the file would pass FBX's limit of 2 GB; set a triangle limit</source>
<translation>ファイルが FBX の上限 2 GB を超えます。三角形の上限を設定してください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_document.cpp" />
<source>the glTF library could not encode the file</source>
<translation>glTF ライブラリがファイルをエンコードできませんでした</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_document.cpp" />
<source>the file would pass glTF's limit of 4 GB; %1</source>
<translation>ファイルが glTF の上限 4 GB を超えます。%1</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>a map of the material %1 that has texture coordinates of its own</source>
<translation>マテリアル %1 の、独自のテクスチャ座標を持つマップ</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>the metal of the material %1</source>
<translation>マテリアル %1 の金属性</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>the blending of the material %1, which is cut out instead</source>
<translation>マテリアル %1 の半透明 (代わりに切り抜きます)</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_meshes.cpp" />
<source>its vertices or indices are damaged; export the model again</source>
<translation>頂点またはインデックスが壊れています。モデルをエクスポートし直してください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>all scenes but the one that the file opens with</source>
<translation>ファイルを開いたときのシーン以外のすべてのシーン</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>it needs the extension %1 for its KTX2 images; export it with PNG, JPEG or WebP</source>
<translation>KTX2 画像のために拡張 %1 が必要です。PNG、JPEG、WebP でエクスポートしてください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>it needs the extension %1, which Coppice lacks; export it without that</source>
<translation>Coppice にない拡張 %1 が必要です。それを使わずにエクスポートしてください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>the extension %1</source>
<translation>拡張 %1</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>the file ends too soon, and may have been cut short; save it again</source>
<translation>ファイルの終わりが早すぎます。途中で切れている可能性があるため、保存し直してください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>this is not glTF 2; export it again</source>
<translation>glTF 2 ではありません。エクスポートし直してください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>line %1 is not valid JSON (%2)</source>
<translation>%1 行目が正しい JSON ではありません (%2)</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>%1 is missing or damaged; export the model again</source>
<translation>%1 がないか壊れています。モデルをエクスポートし直してください</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>unpacked, the model passes the limit of %1 MB</source>
<translation>展開するとモデルが上限の %1 MB を超えます</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>its meshes are in %1, which is missing</source>
<translation>メッシュのあるファイル %1 が見つかりません</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the model passes the limit of %1 triangles or %2 materials</source>
<translation>モデルが上限（三角形 %1 個またはマテリアル %2 個）を超えています</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>left out: %1</source>
<translation>省略: %1</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the detail of images beyond %1 pixels a side</source>
<translation>一辺 %1 ピクセルを超える画像の細部</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>LOD %1, since a model has five and an impostor</source>
<translation>LOD %1（モデルが持てるのは 5 つとインポスターのため）</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the file has no triangles to draw</source>
<translation>ファイルに描画できる三角形がありません</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>a vertex is not at a finite place; the file is damaged</source>
<translation>座標が有限でない頂点があります。ファイルが破損しています</translation>
</message>
<message>
<location filename="../core/formats/models/model_reader.cpp" />
<source>Blender's own files are not read; in Blender, choose File &gt; Export &gt; glTF 2.0</source>
<translation>Blender 独自のファイルは読めません。Blender で「ファイル &gt; エクスポート &gt; glTF 2.0」を選んでください</translation>
</message>
<message>
<location filename="../core/formats/models/model_reader.cpp" />
<source>there is no .glb, .gltf, .obj or .fbx file of this name</source>
<translation>この名前の .glb、.gltf、.obj、.fbx ファイルはありません</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>this is no HDR panorama in colour; use a .hdr or .exr file</source>
<translation>カラーの HDR パノラマではありません。.hdr または .exr ファイルを使ってください</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>it is %1 by %2 pixels; a panorama is twice as wide as high, and at most %3</source>
<translation>%1 × %2 ピクセルです。パノラマの幅は高さの 2 倍で、%3 以下にしてください</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>the panorama is damaged or cut short</source>
<translation>パノラマが壊れているか、途中で切れています</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>there is more after the last bracket; remove it</source>
<translation>最後のかっこの後に余分な内容があります。削除してください</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a quote is not closed</source>
<translation>引用符が閉じられていません</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>the file passes the limit of %1 levels or %2 values</source>
<translation>ファイルが上限（入れ子 %1 段または値 %2 個）を超えています</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a value is missing</source>
<translation>値がありません</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a comma is missing before this</source>
<translation>この前にカンマがありません</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>this is not valid XML (%1); check its tags and quotes</source>
<translation>正しい XML ではありません（%1）。タグと引用符を確認してください</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>with its entities expanded, the file passes the limit of %1 MB</source>
<translation>エンティティを展開すると、ファイルが上限の %1 MB を超えます</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>elements are nested deeper than the limit of %1</source>
<translation>要素の入れ子が上限の %1 段を超えています</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>the file passes the limit of %1 elements</source>
<translation>ファイルの要素数が上限の %1 を超えています</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>the file is empty</source>
<translation>ファイルが空です</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>values are nested deeper than the limit of %1</source>
<translation>値の入れ子が上限の %1 段を超えています</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>with its aliases expanded, the file passes the limit of %1 values or %2 MB</source>
<translation>エイリアスを展開すると、ファイルが上限（値 %1 個または %2 MB）を超えます</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>an alias refers to the value that holds it; write the value out</source>
<translation>エイリアスが自身を含む値を参照しています。値を直接書いてください</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>a second document begins here; keep one in each file</source>
<translation>ここから 2 つ目のドキュメントが始まっています。1 ファイルに 1 つにしてください</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>this is not valid YAML; check its punctuation</source>
<translation>正しい YAML ではありません。記号を確認してください</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>this is not valid YAML (%1); check its indentation, which takes spaces and not tabs, its brackets and its quotes</source>
<translation>正しい YAML ではありません（%1）。インデント（タブではなくスペース）、かっこ、引用符を確認してください</translation>
</message>
<message>
<location filename="../core/lod/imported_model.cpp" />
<source>%1 is not a share; write NAME=0.5, above 0 and up to 1</source>
<translation>%1 は割合ではありません。NAME=0.5 の形で、0 より大きく 1 以下の値を書いてください</translation>
</message>
<message>
<location filename="../core/lod/imported_model.cpp" />
<source>the model has no material %1; %2</source>
<translation>モデルにマテリアル %1 はありません。%2</translation>
</message>
<message>
<location filename="../core/model/up_axis.h" />
<source>As the file says</source>
<translation>ファイルの指定どおり</translation>
</message>
<message>
<location filename="../core/plant/edit/hand_editing.cpp" />
<source>no part of wood stands on the ground; add a trunk first</source>
<translation>地面に立つ木部のパーツがありません。先に幹を追加してください</translation>
</message>
<message>
<location filename="../core/plant/grow/branch_ids.cpp" />
<source>%1 is not a branch's id; write one such as trunk:0/limbs:4</source>
<translation>%1 は枝の ID ではありません。trunk:0/limbs:4 のように書いてください</translation>
</message>
<message>
<location filename="../core/plant/grow/grow.cpp" />
<source>the plant would pass the limit of %1 million triangles; %2</source>
<translation>植物の三角形数が上限（%1 × 100 万）を超えます。%2</translation>
</message>
<message>
<location filename="../core/plant/grow/growth_limits.cpp" />
<source>lower the count, density or forks of the part %1</source>
<translation>パーツ %1 の数、密度、分岐のいずれかを下げてください</translation>
</message>
<message>
<location filename="../core/plant/grow/growth_limits.cpp" />
<source>the plant would pass the limit of %1 million branches; %2</source>
<translation>植物の枝の数が上限（%1 × 100 万）を超えます。%2</translation>
</message>
<message>
<location filename="../core/plant/instancer/instancer.cpp" />
<source>the plant would pass the limit of %1 million instances; %2</source>
<translation>植物のインスタンス数が上限（%1 × 100 万）を超えます。%2</translation>
</message>
<message>
<location filename="../core/plant/leaf/card_split.cpp" />
<source>nothing is drawn; the image is all clear, or all one colour</source>
<translation>何も描かれていません。画像全体が透明か単色です</translation>
</message>
<message>
<location filename="../core/plant/leaf/drawing.cpp" />
<source>nothing is drawn; an outline needs a visible shape, and text and linked images do not count</source>
<translation>何も描かれていません。輪郭には見える図形が必要で、テキストとリンク画像は数えません</translation>
</message>
<message>
<location filename="../core/plant/leaf/scan_split.cpp" />
<source>the image has no clear or plain ground around its leaves; give it an alpha channel or an opacity map</source>
<translation>葉の周りの背景が透明でも無地でもありません。アルファチャンネルか不透明度マップを付けてください</translation>
</message>
<message>
<location filename="../core/plant/leaf/scan_split.cpp" />
<source>the image passes the limit of %1 leaves; crop it</source>
<translation>画像内の葉が上限の %1 枚を超えています。切り抜いてください</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a leaf is under the ground</source>
<translation>葉が地中にあります</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood has no place or no girth</source>
<translation>木部に位置か太さがありません</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood is under the ground</source>
<translation>木部が地中にあります</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch is not born, grown and shed in that order</source>
<translation>枝が発生、成長、脱落の順になっていません</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch lives without its parent</source>
<translation>親がないのに生きている枝があります</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch floats off its parent</source>
<translation>枝が親から浮いています</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch is thicker than its parent</source>
<translation>枝が親より太くなっています</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a leaf floats</source>
<translation>葉が浮いています</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a vertex is not finite or not in the bounds</source>
<translation>頂点が有限でないか、境界の外にあります</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a normal or tangent is not of unit length</source>
<translation>法線か接線が単位長ではありません</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>triangles are wound both ways</source>
<translation>三角形の頂点の回り順が混在しています</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood is open</source>
<translation>木部が閉じていません</translation>
</message>
<message>
<location filename="../core/plant/mesh/plant_skin.cpp" />
<source>lower the density, the roundness or the card corners</source>
<translation>密度、丸み、カードの頂点数のいずれかを下げてください</translation>
</message>
<message>
<location filename="../core/plant/outlines/drawing_builder.cpp" />
<source>a clone holds itself, or clones are nested deeper than the limit of %1</source>
<translation>クローンが自身を含んでいるか、クローンの入れ子が上限の %1 段を超えています</translation>
</message>
<message>
<location filename="../core/plant/outlines/drawing_builder.cpp" />
<source>with its clones expanded, the drawing passes the limit of %1 shapes, %2 nodes or %3 MB; simplify it</source>
<translation>クローンを展開すると、図形が上限（形状 %1 個、ノード %2 個、%3 MB のいずれか）を超えます。単純化してください</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>the file passes the limit of %1 leaves</source>
<translation>ファイル内の葉が上限の %1 枚を超えています</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>left out: shape %1, since %2</source>
<translation>省略: 図形 %1 (%2)</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>this is neither SVG nor FXG; it begins with %1, not 'svg' or 'Graphic'</source>
<translation>これは SVG でも FXG でもありません。'svg' や 'Graphic' ではなく %1 で始まっています</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>the text is larger than the limit of %1 MB</source>
<translation>テキストが上限の %1 MB を超えています</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_library.cpp" />
<source>%1 is neither a file nor in the library; %2</source>
<translation>%1 はファイルではなく、ライブラリにもありません。%2</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>text; turn it into paths</source>
<translation>テキスト。パスに変換してください</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>an image that is linked or damaged; embed it, or import it by itself</source>
<translation>リンクされた画像または壊れた画像。埋め込むか、単独でインポートしてください</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>the colours of an embedded image; import it by itself to wear it</source>
<translation>埋め込み画像の色。葉に貼るには単独でインポートしてください</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>the script was stopped at the limit of %1 seconds; look for an endless loop</source>
<translation>スクリプトが上限の %1 秒で停止されました。無限ループがないか確認してください</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>the script was stopped at the limit of %1 MB of memory</source>
<translation>スクリプトがメモリの上限 %1 MB で停止されました</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>scripts need %1, which did not start; install Coppice again</source>
<translation>スクリプトに必要な %1 が起動しませんでした。Coppice を再インストールしてください</translation>
</message>
<message>
<location filename="../core/plant/script/scripts.cpp" />
<source>instances times frames would pass the limit of %1 million; use fewer of either</source>
<translation>インスタンス数とフレーム数の積が上限（%1 × 100 万）を超えます。どちらかを減らしてください</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Cylinder</source>
<translation>円柱</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Sphere</source>
<translation>球</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Torus</source>
<translation>トーラス</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lathe</source>
<translation>回転体</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Disc</source>
<translation>円盤</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Icosahedron</source>
<translation>二十面体</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Leaf or petal outline</source>
<translation>葉や花びらの輪郭</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Model</source>
<translation>モデル</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The mesh that is repeated.</source>
<translation>繰り返すメッシュです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Outline</source>
<translation>輪郭</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A name from the leaf library. Empty is the plant's own leaf.</source>
<translation>葉のライブラリ内の名前です。空ならこの植物の葉を使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A glTF, OBJ or FBX file, with +Y along the segment. A script finds it in GLTF.</source>
<translation>glTF、OBJ、FBX ファイル。+Y がセグメントの方向です。スクリプトからは GLTF で参照します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>JavaScript that builds the mesh, its colours and its petals.</source>
<translation>メッシュとその色、花びらを作る JavaScript です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Length</source>
<translation>長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>On a segment, above 1 it overlaps the next.</source>
<translation>セグメント上では、1 を超えると次と重なります。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>In metres; with uniform scale, in lengths of the segment.</source>
<translation>メートル単位です。均等スケールの場合は、セグメントの長さが単位になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Stretches it from side to side.</source>
<translation>左右に引き伸ばします。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Depth</source>
<translation>奥行き</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Stretches it from front to back.</source>
<translation>前後に引き伸ばします。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tube</source>
<translation>管の太さ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The ring's thickness against its radius.</source>
<translation>半径に対するリングの太さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lathe outline</source>
<translation>回転体の輪郭</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Its radius from its base (left) to its tip (right).</source>
<translation>基部（左）から先端（右）までの半径です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Sides</source>
<translation>側面数</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faces around it, or across an outline.</source>
<translation>周方向、または輪郭の横方向の面数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Rings</source>
<translation>リング数</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faces along it. An icosahedron is divided once more for each above 1.</source>
<translation>長さ方向の面数です。二十面体は、1 を超えた数だけ細分化されます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Cup</source>
<translation>カップ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lifts the sides; below 0 it lowers them.</source>
<translation>両側を持ち上げます。0 未満では下げます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Curl</source>
<translation>カール</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Bows the tip down, or up if below 0.</source>
<translation>先端を下に反らせます。0 未満では上に反らせます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Twist</source>
<translation>ねじれ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From its base to its tip.</source>
<translation>基部から先端にかけてのねじれです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Profile</source>
<translation>プロファイル</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Multiplies its cross-section, from its base (left) to its tip (right).</source>
<translation>基部（左）から先端（右）にかけて、断面に乗算します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Position noise</source>
<translation>位置ノイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Dents and bumps, which keep its seams closed.</source>
<translation>継ぎ目を閉じたまま、凹凸を付けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Normal noise</source>
<translation>法線ノイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Uneven shading, with no change of shape.</source>
<translation>形を変えずに、陰影にむらを付けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faceted</source>
<translation>フラットシェード</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Shades each face flat, for a low-poly look.</source>
<translation>各面を平らに陰影付けして、ローポリ風にします。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Colour</source>
<translation>色</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>At its base. A model with an image of its own keeps that.</source>
<translation>基部の色です。独自の画像を持つモデルは、その画像を使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>At its tip, or at the rim of a disc.</source>
<translation>先端、または円盤の縁の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tip colour</source>
<translation>先端の色</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Change at</source>
<translation>色の変わり目</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Where the one colour gives way to the other.</source>
<translation>一方の色からもう一方へ変わる位置です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marking</source>
<translation>模様</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A painted pattern, with its relief. An outline has its veins instead.</source>
<translation>凹凸付きで描画される模様です。輪郭の場合は、代わりに葉脈が付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Ribs</source>
<translation>筋</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Spots</source>
<translation>斑点</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Seed head</source>
<translation>種子の集まり</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Grain</source>
<translation>木目</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marking colour</source>
<translation>模様の色</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Of the marking, or of the veins.</source>
<translation>模様または葉脈の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marks around</source>
<translation>一周の模様数</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How many there are side by side.</source>
<translation>横に並ぶ数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Texture</source>
<translation>テクスチャ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>An image in place of the painted surface. Its clear texels are cut out.</source>
<translation>描画される表面の代わりに使う画像です。透明なテクセルは切り抜かれます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From wet and shiny to matt.</source>
<translation>濡れたような光沢からマットまで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Translucency</source>
<translation>透光性</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How freely light passes through a sheet.</source>
<translation>薄い面を光が通る度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Emission</source>
<translation>発光</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Light of its own. Black is none.</source>
<translation>自ら放つ光です。黒で発光しません。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Each instance is multiplied by a colour between white and this.</source>
<translation>各インスタンスに、白とこの色の間の色を乗算します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tint by</source>
<translation>色合いの基準</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Which instances get most of the tint.</source>
<translation>どのインスタンスに色合いを最も強く付けるかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Place along the path</source>
<translation>パス上の位置</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Order in the part</source>
<translation>パーツ内の順序</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Chance</source>
<translation>ランダム</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Role</source>
<translation>役割</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>What exports call it. Far LODs thin out foliage, flowers and fruit, and simplify the rest.</source>
<translation>エクスポート時の分類です。遠景の LOD では葉群、花、果実を間引き、それ以外を簡略化します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>By its shape</source>
<translation>形状で判定</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Wood</source>
<translation>木部</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Foliage</source>
<translation>葉群</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Flower</source>
<translation>花</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Fruit</source>
<translation>果実</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Other</source>
<translation>その他</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Through the year</source>
<translation>一年の変化</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>When it is on the plant. By its role, foliage, flowers and fruit come and go if the plant sheds its leaves, and all else stays.</source>
<translation>植物に付いている時期です。役割に従う場合、落葉する植物では葉、花、果実が季節で現れたり消えたりし、それ以外は残ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>By its role</source>
<translation>役割に従う</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Always there</source>
<translation>常にある</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Turns and falls</source>
<translation>色づいて落ちる</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>There with the leaves</source>
<translation>葉のある間だけ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Blooms in spring</source>
<translation>春に咲く</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Ripens and drops</source>
<translation>熟して落ちる</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>On each segment</source>
<translation>セグメントごと</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Nominal height</source>
<translation>基準の高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The length of the mesh that is fitted to a segment.</source>
<translation>セグメントに合わせるメッシュの長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Attenuation</source>
<translation>減衰</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How much thinner the last segment of a path is than the first.</source>
<translation>パスの最後のセグメントが、最初よりどれだけ細いかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Uniform scale</source>
<translation>均等スケール</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Widens the mesh with its segment, so that it keeps its shape.</source>
<translation>セグメントに合わせてメッシュの幅も変え、形を保ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Follow</source>
<translation>追従</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Turns the front of each mesh to the sky, whichever way its segment points.</source>
<translation>セグメントの向きにかかわらず、各メッシュの正面を空に向けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A second mesh on the vertices of each segment's mesh.</source>
<translation>各セグメントのメッシュの頂点に付ける、2 つ目のメッシュです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Bloom</source>
<translation>開花度</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From a closed bud to the open flower.</source>
<translation>閉じたつぼみから開いた花まで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tilt from</source>
<translation>傾き開始</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From the normals, below 0 is toward the tip.</source>
<translation>法線からの傾きです。0 未満では先端側に傾きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tilt to</source>
<translation>傾き終了</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Each petal takes a tilt between the two.</source>
<translation>各花びらは、この 2 つの間の傾きになります。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From the normals</source>
<translation>法線基準</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Otherwise all lean one way from the segment.</source>
<translation>オフの場合は、すべてセグメントから同じ方向に傾きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Also uses the vertices on the axis.</source>
<translation>軸上の頂点も使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Centre vertices</source>
<translation>中心の頂点</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Skip first</source>
<translation>先頭をスキップ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Vertices are counted in rings, from the tip down.</source>
<translation>頂点は先端から下へ、リング順に数えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Skip last</source>
<translation>末尾をスキップ</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>So many vertices at the base stay bare.</source>
<translation>基部のこの数の頂点には何も付けません。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Of the remaining vertices, chosen by chance.</source>
<translation>残りの頂点からランダムに選ぶ割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Share</source>
<translation>割合</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Multiplies each petal. Its curve runs from the first vertex to the last.</source>
<translation>各花びらに乗算します。カーブは最初の頂点から最後の頂点に対応します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Petals shrink with the attenuation.</source>
<translation>花びらが減衰に合わせて小さくなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Thin with the path</source>
<translation>パスに沿って縮小</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Animate</source>
<translation>アニメーション</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Runs the script once for each frame.</source>
<translation>フレームごとにスクリプトを 1 回実行します。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>JavaScript that moves the part's instances and petals.</source>
<translation>パーツのインスタンスと花びらを動かす JavaScript です。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Frames</source>
<translation>フレーム数</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The animation loops after so many.</source>
<translation>このフレーム数でアニメーションがループします。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Frames a second</source>
<translation>フレームレート</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How fast they play.</source>
<translation>再生する速さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Petal mesh</source>
<translation>花びらのメッシュ</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Mesh LODs</source>
<translation>メッシュ LOD</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>How many there are before the impostor. One that would save nothing is left out.</source>
<translation>インポスターの前に置く数です。削減にならないものは省かれます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 1 limit</source>
<translation>LOD 1 の上限</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 2 limit</source>
<translation>LOD 2 の上限</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 3 limit</source>
<translation>LOD 3 の上限</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 4 limit</source>
<translation>LOD 4 の上限</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The most triangles that this LOD may have. At 0 it gets its usual share.</source>
<translation>この LOD の三角形の最大数です。0 では通常の割合になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Ends the LODs with pictures of the plant on a billboard.</source>
<translation>LOD の最後を、ビルボード上の植物の画像にします。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Shadow LOD limit</source>
<translation>影用 LOD の上限</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds a mesh of at most this many triangles, which casts the shadows of the others. At 0 they cast their own.</source>
<translation>この三角形数以下のメッシュを追加し、ほかの LOD の影を落とします。0 では各 LOD が自分の影を落とします。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Backs of leaves</source>
<translation>葉の裏面</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Doubled cards are lit rightly by any material, for twice the triangles. Two-sided ones need the shaders that come with an engine's export.</source>
<translation>二重のカードはどのマテリアルでも正しく照らされますが、三角形は 2 倍です。両面のカードには、エンジン向けエクスポートに付属するシェーダーが必要です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>As the engine needs</source>
<translation>エンジンに合わせる</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Doubled</source>
<translation>二重</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Two-sided</source>
<translation>両面</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>One draw call</source>
<translation>ドローコール 1 回</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Puts bark and foliage into one material, with one set of images.</source>
<translation>樹皮と葉を、1 組の画像を持つ 1 つのマテリアルにまとめます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lightmap UVs</source>
<translation>ライトマップ UV</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lays each LOD out without overlaps, in the second UV set.</source>
<translation>各 LOD を 2 番目の UV セットに重なりなく展開します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Bones</source>
<translation>ボーン</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Skins a glTF or USD file to at most this many. At 0 there are none, or 400 for Nanite.</source>
<translation>glTF または USD を最大この数のボーンにスキニングします。0 ではなし、Nanite では 400 です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Pivot Painter 2</source>
<translation>Pivot Painter 2</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds the two images and the UV set that Unreal's Pivot Painter materials read.</source>
<translation>Unreal の Pivot Painter マテリアルが読む 2 枚の画像と UV セットを追加します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Images</source>
<translation>画像</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Loose images lie beside the models, and a whole set shares them. A glTF holds its own, unless it is one of a set for an engine.</source>
<translation>外部画像はモデルの隣に置かれ、セット全体で共有されます。glTF は、エンジン向けセットの一部でなければ画像を内蔵します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>As the format needs</source>
<translation>形式に合わせる</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Embedded</source>
<translation>埋め込み</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Loose</source>
<translation>外部</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Image format</source>
<translation>画像形式</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>glTF cannot hold TGA, and always gets PNG.</source>
<translation>glTF は TGA を格納できないため、常に PNG になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>PNG</source>
<translation>PNG</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>TGA</source>
<translation>TGA</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Channel packing</source>
<translation>チャンネルパッキング</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Any but glTF's adds a loose image to each material, for shaders of your own.</source>
<translation>glTF 以外では、独自シェーダー用の外部画像を各マテリアルに追加します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>glTF</source>
<translation>glTF</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unity's mask map</source>
<translation>Unity のマスクマップ</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unreal's ORM</source>
<translation>Unreal の ORM</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Custom</source>
<translation>カスタム</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What this channel of the packed image holds.</source>
<translation>パックした画像のこのチャンネルに入れる内容です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Black</source>
<translation>黒</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>White</source>
<translation>白</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Occlusion</source>
<translation>オクルージョン</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Smoothness</source>
<translation>スムースネス</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Opacity</source>
<translation>不透明度</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Ages</source>
<translation>樹齢</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant at each of these ages, as in 0.3, 0.6, 1.</source>
<translation>これらの樹齢ごとに植物を書き出します。例: 0.3, 0.6, 1</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant in each of these seasons, as in summer, winter.</source>
<translation>これらの季節ごとに植物を書き出します。例: summer, winter</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant in each of these states, as in standing, stump.</source>
<translation>これらの状態ごとに植物を書き出します。例: standing, stump</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes a folder for each of these engines, which may name a format, as in godot, unity.fbx.</source>
<translation>これらのエンジンごとにフォルダーを書き出します。形式も指定できます。例: godot, unity.fbx</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Library</source>
<translation>ライブラリ</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Other plants to write with this one, whose leaves share its atlas: presets or files, between semicolons.</source>
<translation>一緒に書き出し、葉のアトラスを共有するほかの植物です。プリセットかファイルをセミコロンで区切ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>File names</source>
<translation>ファイル名</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template, with any of {name}, {plant}, {age}, {seed}, {variant}, {letter}, {season} and {state}.</source>
<translation>{name}、{plant}、{age}、{seed}、{variant}、{letter}、{season}、{state} を使えるテンプレートです。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Node names</source>
<translation>ノード名</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template like that for files, which also takes {file}.</source>
<translation>ファイル名と同様のテンプレートで、{file} も使えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Material names</source>
<translation>マテリアル名</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template, with any of {name}, {plant}, {season}, {state} and {material}.</source>
<translation>{name}、{plant}、{season}、{state}、{material} を使えるテンプレートです。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Image names</source>
<translation>画像名</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template like that for materials, which also takes {map}.</source>
<translation>マテリアル名と同様のテンプレートで、{map} も使えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Generic is the finest LOD alone. An engine also gets LODs, an impostor, colliders and shaders. Nanite gets bones and modelled twigs, in USD. Blender gets an add-on that lets light through the leaves.</source>
<translation>汎用は最も細かい LOD だけです。エンジン向けには LOD、インポスター、コライダー、シェーダーも付きます。Nanite にはボーンと立体の小枝が USD で付きます。Blender には葉に光を通すアドオンが付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unreal with Nanite</source>
<translation>Unreal（Nanite）</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Blender</source>
<translation>Blender</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>State</source>
<translation>状態</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What has become of the plant. All states share its pivot, so that they fit together.</source>
<translation>植物の状態です。どの状態もピボットが共通なので、ぴったり組み合わせられます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Standing</source>
<translation>立ち木</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Notched</source>
<translation>受け口あり</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Stump</source>
<translation>切り株</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Fallen</source>
<translation>倒木</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Logs</source>
<translation>丸太</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Burnt</source>
<translation>焼けた木</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Fall direction</source>
<translation>倒れる方向</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The side of the notch and of the fall, from +Z toward +X.</source>
<translation>受け口と倒れる側の方向です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Notch depth</source>
<translation>受け口の深さ</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the way through the trunk.</source>
<translation>幹の太さに対する切り込みの割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>From scorched leaves and a black foot to charcoal all over.</source>
<translation>葉が焦げて根元が黒い状態から、全体が炭になった状態まで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The most that the finest LOD may have. At 0 there is no limit.</source>
<translation>最も詳細な LOD の最大三角形数です。0 で無制限になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The longest side of any image. Bark gets half of it, unless the plant has no leaves.</source>
<translation>画像の長辺の最大サイズです。葉のある植物では、樹皮はその半分になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The plant's own</source>
<translation>植物の設定どおり</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>256</source>
<translation>256</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>512</source>
<translation>512</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>1024</source>
<translation>1024</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>2048</source>
<translation>2048</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>4096</source>
<translation>4096</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Write one level of detail alone.</source>
<translation>1 つの LOD だけを書き出します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 0</source>
<translation>LOD 0</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 1</source>
<translation>LOD 1</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 2</source>
<translation>LOD 2</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 3</source>
<translation>LOD 3</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 4</source>
<translation>LOD 4</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>MSFT_lod</source>
<translation>MSFT_lod</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds the lower LODs through this glTF extension. Blender shows them all at once.</source>
<translation>この glTF 拡張で下位の LOD を追加します。Blender ではすべてが同時に表示されます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Switch distance</source>
<translation>切り替え距離</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Multiplies the distances at which the LODs change, which follow the plant's size.</source>
<translation>LOD が切り替わる距離に乗算します。この距離は植物のサイズに応じて決まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Limbs collide from</source>
<translation>大枝の衝突半径</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A limb gets capsules where its radius is above this.</source>
<translation>大枝の半径がこれを超える部分にカプセルを付けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>All seasons</source>
<translation>すべての季節</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A generic glTF gets the five named seasons, as material variants. An engine gets blossom and fruit too, for its shader to show in their time.</source>
<translation>汎用の glTF には 5 つの季節がマテリアルバリアントとして入ります。エンジン向けには花と実も入り、シェーダーがその時期に表示します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Seeds</source>
<translation>シード</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes this many seeds, from the present one on, as numbered files.</source>
<translation>現在のシードからこの数だけ、連番のファイルに書き出します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Camera in a page</source>
<translation>ページのカメラ操作</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lets the reader of an HTML page orbit and zoom.</source>
<translation>HTML ページの閲覧者が周回やズームをできるようにします。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Last file</source>
<translation>前回のファイル</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Where Export Again writes.</source>
<translation>「再エクスポート」の書き出し先です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Imported model</source>
<translation>インポートしたモデル</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A glTF, OBJ or FBX file that stands in for the parts.</source>
<translation>パーツの代わりに使う glTF、OBJ、FBX ファイルです。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unit</source>
<translation>単位</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What one unit of the model is. glTF and FBX files come in metres.</source>
<translation>モデルの 1 単位の長さです。glTF と FBX はメートルで読み込まれます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Metres</source>
<translation>メートル</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Centimetres</source>
<translation>センチメートル</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Millimetres</source>
<translation>ミリメートル</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Inches</source>
<translation>インチ</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Feet</source>
<translation>フィート</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The model's axis that points to the sky.</source>
<translation>モデルで上を向く軸です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Up axis</source>
<translation>上方向の軸</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Pivot</source>
<translation>ピボット</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Stand the model on its lowest point, or keep its own origin.</source>
<translation>モデルを最下点で立たせるか、元の原点を保ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Its own, if that is near</source>
<translation>近ければファイルの原点</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>At the foot</source>
<translation>根元</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The file's origin</source>
<translation>ファイルの原点</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Wood kept</source>
<translation>残す木部</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the triangles of opaque materials to keep.</source>
<translation>不透明なマテリアルの三角形を残す割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>For each material</source>
<translation>マテリアル別</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Multiplies that share for single materials, as in Bark=0.1; Twigs=0.5.</source>
<translation>Bark=0.1; Twigs=0.5 のように、マテリアルごとにその割合へ乗算します。</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Leaves kept</source>
<translation>残す葉</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the leaf clusters to keep. Those that stay are enlarged.</source>
<translation>葉のまとまりを残す割合です。残ったものは拡大されます。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Hand edit</source>
<translation>手動編集</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Tool</source>
<translation>ツール</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What was done to the branch.</source>
<translation>枝に行った操作です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Bend</source>
<translation>曲げ</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Lengthen</source>
<translation>伸縮</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Thicken</source>
<translation>太さ調整</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Slide and turn</source>
<translation>スライドと回転</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Re-roll</source>
<translation>再生成</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Draw</source>
<translation>描画</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Scar</source>
<translation>傷跡</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Paint</source>
<translation>ペイント</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Sprout</source>
<translation>芽吹き</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>An edit that is off stays in the list and does nothing.</source>
<translation>オフにした編集は一覧に残りますが、効果はありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What marks the wood there.</source>
<translation>その位置の木部に付ける跡です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Knot</source>
<translation>節</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Branch eye</source>
<translation>枝の跡</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Burl</source>
<translation>こぶ</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Split</source>
<translation>割れ目</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Hollow</source>
<translation>うろ</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Peeled bark</source>
<translation>はがれた樹皮</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Bracket fungi</source>
<translation>サルノコシカケ</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What the stroke puts on the wood.</source>
<translation>ストロークが木部に付けるものです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Lichen</source>
<translation>地衣類</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Stain</source>
<translation>染み</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Clean bark</source>
<translation>きれいな樹皮</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Place</source>
<translation>位置</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From base to tip: where the branch is cut, held or scarred, or where a drawn one leaves its parent. A cut at 0 takes the whole branch.</source>
<translation>根元から先端までのうち、枝を切る、固定する、傷を付ける位置、または描いた枝が親から出る位置です。0 で切ると枝全体がなくなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>New shoots grow from the cut into the gap.</source>
<translation>切り口から空いた場所へ新芽が伸びます。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Regrow</source>
<translation>萌芽</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Snapped off</source>
<translation>折れている</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The stub ends in splinters, and not in a saw cut.</source>
<translation>切り口ではなく、裂けた断面になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How much of the wood behind the held place curves. At 0 the branch hinges there.</source>
<translation>つかんだ位置より手前の木部がどれだけ曲がるかです。0 ではその位置で折れ曲がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along X</source>
<translation>X 方向</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far a bend pulls, in lengths of the branch, or where a stem's foot goes, in heights of the plant.</source>
<translation>曲げで引く量（枝の長さ単位）、または幹の根元の移動先（植物の高さ単位）です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Up</source>
<translation>上方向</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far a bend pulls up, in lengths of the branch.</source>
<translation>曲げで上に引く量（枝の長さ単位）です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along Z</source>
<translation>Z 方向</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The same as along X.</source>
<translation>X 方向と同様です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Multiplies the length, the radius, or the size of a scar or a brush. No branch grows thicker than its parent.</source>
<translation>長さ、半径、または傷跡やブラシの大きさに掛ける値です。枝が親より太くなることはありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Stretch</source>
<translation>引き伸ばし</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Multiplies the scar's length along the wood.</source>
<translation>木部に沿った傷跡の長さに掛ける値です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Slide</source>
<translation>スライド</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Toward the parent's tip, as a share of its length.</source>
<translation>親の先端へ動かす量です。親の長さに対する割合で指定します。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Turn</source>
<translation>回転</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>About the parent, or for a scar about its branch.</source>
<translation>親を軸とします。傷跡ではその枝を軸とします。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each seed grows the scar, or the branch and all that it carries, another way.</source>
<translation>シードごとに、傷跡、または枝とその先のすべてが違う形に育ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shaper</source>
<translation>シェイパー</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What it does to the plant.</source>
<translation>植物に与える効果です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Attractor</source>
<translation>アトラクター</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Prevailing wind</source>
<translation>卓越風</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Obstacle</source>
<translation>障害物</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Volume</source>
<translation>ボリューム</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>A shaper that is off stays in the list and does nothing.</source>
<translation>オフにしたシェイパーは一覧に残りますが、効果はありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each is stretched to the width, height and depth.</source>
<translation>どの形状も、幅、高さ、奥行きに合わせて伸縮します。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Box</source>
<translation>ボックス</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Ball</source>
<translation>ボール</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Cone</source>
<translation>円錐</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>A glTF, OBJ or FBX file.</source>
<translation>glTF、OBJ、FBX ファイルです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each seed gives another rock.</source>
<translation>シードごとに違う岩になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Fill it</source>
<translation>満たす</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The crown grows out to every face. Otherwise it is only clipped to them.</source>
<translation>樹冠がすべての面まで伸びます。オフの場合は、面で刈り込まれるだけです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Fullness</source>
<translation>茂り具合</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How thickly leaves cover its faces.</source>
<translation>葉が面を覆う濃さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shagginess</source>
<translation>はみ出し</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far twigs may stick out. At 0 it is freshly sheared.</source>
<translation>小枝がはみ出せる量です。0 で刈り込んだ直後の状態になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Below 0 it works the other way.</source>
<translation>0 未満では逆に作用します。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Range</source>
<translation>範囲</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Wood farther away is left alone.</source>
<translation>これより遠い木部には作用しません。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Gap</source>
<translation>隙間</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The distance at which wood turns aside.</source>
<translation>木部がよけ始める距離です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Part of the plant</source>
<translation>植物の一部</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>It is exported with the plant: a model in its own materials, as for a scanned trunk, and any other shape in stone.</source>
<translation>植物と一緒に書き出されます。スキャンした幹などのモデルは元のマテリアルで、ほかの形は石として書き出されます。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shown</source>
<translation>表示</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>It is drawn as a plain grey shape in pictures of the plant.</source>
<translation>植物の画像では無地の灰色の形として描かれます。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Of its middle, from the plant's foot.</source>
<translation>植物の根元を基準とした中心の位置です。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Of its middle, above the ground.</source>
<translation>地面から中心までの高さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along X, before it is turned.</source>
<translation>回転前の X 方向の大きさです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From its bottom to its top.</source>
<translation>底から頂部までの大きさです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along Z, before it is turned.</source>
<translation>回転前の Z 方向の大きさです。</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From +Z toward +X: how it is turned, or the way that the wind blows.</source>
<translation>回転の向き、または風の吹く方向です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>the outline passes the limit of %1 nodes; simplify it</source>
<translation>輪郭のノード数が上限の %1 を超えています。単純化してください</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>nothing is drawn; an outline needs a closed shape</source>
<translation>何も描かれていません。輪郭には閉じた形状が必要です</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>the stalk and the tip do not fit the outline; put one at each end</source>
<translation>葉柄と先端が輪郭に合っていません。両端に 1 つずつ置いてください</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf length</source>
<translation>葉の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The true length from the stalk marker to the tip, or that of a whole compound leaf.</source>
<translation>葉柄のマーカーから先端までの実寸です。複葉では葉全体の長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf width</source>
<translation>葉の幅</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Stretches the outline sideways. At 1 it is as drawn.</source>
<translation>輪郭を横に引き伸ばします。1 で描いたとおりになります。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Adds a stalk below the marker, measured against the leaf's length.</source>
<translation>マーカーの下に葉柄を追加します。葉の長さに対する比率で指定します。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour of a grown leaf.</source>
<translation>成長した葉の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Young colour</source>
<translation>若い色</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour that leaves tend to near the tips of shoots.</source>
<translation>枝先に近い葉が帯びる色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lighter and darker patches on the blade.</source>
<translation>葉身の明暗のむらです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Mottle</source>
<translation>まだら</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Wrinkles</source>
<translation>しわ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Small bumps and hollows that break up the blade's gloss.</source>
<translation>葉身の光沢を散らす細かな凹凸です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Blemishes</source>
<translation>傷み</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Dry tips and edges, brown spots and holes. Some variants have more than others.</source>
<translation>枯れた先端や縁、茶色の斑点、穴です。多さはバリエーションごとに違います。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Yellowed leaves</source>
<translation>黄ばんだ葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The share of a twig's leaves that are old and discoloured in summer.</source>
<translation>小枝の葉のうち、夏に古く変色している割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Yellowed colour</source>
<translation>黄ばみの色</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour that those leaves tend to.</source>
<translation>それらの葉が近づく色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pale underside</source>
<translation>葉裏の白さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How much paler the back of a leaf is. Tumbled leaves show it.</source>
<translation>葉の裏側がどれだけ淡いかです。向きの乱れた葉で見えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>From waxy to dull.</source>
<translation>ろうのような光沢からつや消しまで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Variants</source>
<translation>バリアント数</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaves that differ in their veins, margin and mottle. Each outline gets at least one.</source>
<translation>葉脈、葉縁、まだらが異なる葉の数です。各輪郭に最低 1 つ作られます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf margin</source>
<translation>葉縁</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Saw teeth on each side.</source>
<translation>片側の鋸歯の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Teeth</source>
<translation>鋸歯</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Tooth depth</source>
<translation>鋸歯の深さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The depth of the notches against the length of a tooth.</source>
<translation>鋸歯の長さに対する切れ込みの深さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Tooth point</source>
<translation>鋸歯の鋭さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>From round scallops to sharp teeth that lean toward the tip.</source>
<translation>丸い鈍鋸歯から、先端へ傾いた鋭い鋸歯まで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lobes</source>
<translation>裂片</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Rounded lobes on each side.</source>
<translation>片側の丸い裂片の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lobe depth</source>
<translation>裂片の深さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How far the bays between lobes cut toward the midrib.</source>
<translation>裂片の間の切れ込みが、主脈へどこまで入るかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Waviness</source>
<translation>波打ち</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Ripples the edge in and out, and up and down.</source>
<translation>縁を内外と上下に波打たせます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Waves</source>
<translation>波の数</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The ripples on each side.</source>
<translation>片側の波の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Compound leaf</source>
<translation>複葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Form</source>
<translation>形態</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Uses the outline once, or repeats it as leaflets, needles or scales.</source>
<translation>輪郭を 1 回だけ使うか、小葉、針葉、鱗片葉として繰り返します。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Simple</source>
<translation>単葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pinnate (feather)</source>
<translation>羽状複葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Palmate (hand)</source>
<translation>掌状複葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Needles</source>
<translation>針葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Scales</source>
<translation>鱗片葉</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflets</source>
<translation>小葉の数</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflets, needles in a bundle, or sprigs of scales. An odd number puts one at the tip.</source>
<translation>小葉、1 束の針葉、または鱗片葉の細枝の数です。奇数にすると先端に 1 つ付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet size</source>
<translation>小葉のサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The length of a leaflet or sprig against the whole leaf's.</source>
<translation>葉全体に対する、小葉や細枝の長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet angle</source>
<translation>小葉の角度</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The angle to the leaf's axis; in a hand or bundle, that of the outermost.</source>
<translation>葉軸に対する角度です。掌状や束では、最も外側の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet lengths</source>
<translation>小葉の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Multiplies the length, from the lowest leaflets (left) to the one at the tip (right).</source>
<translation>最下部の小葉（左）から先端の小葉（右）にかけて、長さに乗算します。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Veins</source>
<translation>葉脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pattern</source>
<translation>パターン</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>A midrib with side veins, several ribs from the base, or veins side by side.</source>
<translation>主脈と側脈、基部から出る複数の脈、平行に並ぶ脈のいずれかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pinnate</source>
<translation>羽状脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Palmate</source>
<translation>掌状脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Parallel</source>
<translation>平行脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Side veins</source>
<translation>側脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The veins on each side of the midrib.</source>
<translation>主脈の片側にある葉脈の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein angle</source>
<translation>葉脈の角度</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The angle at which side veins leave their rib. Lobes follow it.</source>
<translation>側脈が主脈から出る角度です。裂片もこれに従います。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Fine veins</source>
<translation>細脈</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How densely small veins fill the blade between the large ones.</source>
<translation>太い葉脈の間を細い葉脈が埋める密度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein width</source>
<translation>葉脈の幅</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Multiplies the width of veins and stalk. Each vein is as thick as its branches need.</source>
<translation>葉脈と葉柄の幅に乗算します。各葉脈は、その先の分岐に必要な太さになります。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How much the blade puffs up between its veins.</source>
<translation>葉脈の間で葉身が膨らむ量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Relief</source>
<translation>凹凸</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour of veins and stalk.</source>
<translation>葉脈と葉柄の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein colour</source>
<translation>葉脈の色</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Blade in 3D</source>
<translation>葉身の立体形状</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Fold</source>
<translation>折り</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lifts both halves from the midrib, or lowers them if negative.</source>
<translation>主脈から左右を持ち上げます。負の値では下げます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Bows the tip back, or forward if negative.</source>
<translation>先端を後ろに反らせます。負の値では前に反らせます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Turns the tip about the midrib.</source>
<translation>主脈を軸に先端をねじります。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>z = f(x, y)</source>
<translation>z = f(x, y)</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Raises the blade by a formula, such as 0.3 * x^2. In leaf lengths: x across, and y from 0 at the stalk to 1 at the tip.</source>
<translation>0.3 * x^2 などの数式で葉身を持ち上げます。単位は葉の長さで、x は横方向、y は葉柄の 0 から先端の 1 までです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Edge quality</source>
<translation>縁の品質</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How closely the triangles of a blade follow its outline.</source>
<translation>葉身の三角形が輪郭にどれだけ忠実に沿うかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Longest edge</source>
<translation>最長の辺</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>No triangle of a blade has a longer side, against the leaf's size. Shorter sides bend more smoothly.</source>
<translation>葉のサイズに対する、葉身の三角形の辺の最大長です。短いほど滑らかに曲がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Picture or scan</source>
<translation>画像またはスキャン</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Picture</source>
<translation>画像</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>An image under the outline, to trace over or to wear.</source>
<translation>輪郭の下に置く画像です。下絵にも、テクスチャにも使えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Use the picture</source>
<translation>画像を使用</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Each outline takes the piece of the picture under it, in place of painted veins.</source>
<translation>描画される葉脈の代わりに、各輪郭の下にある画像の部分を使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>%1 cannot name a material; use 1 to %2 bytes, with none of . / : = ;</source>
<translation>%1 はマテリアル名に使えません。. / : = ; を含まない 1〜%2 バイトにしてください</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>there is already a material named %1; choose another name</source>
<translation>%1 という名前のマテリアルはすでにあります。別の名前にしてください</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>parts that name no material wear %1, so it stays under that name</source>
<translation>マテリアルを指定していないパーツは %1 を使うため、この名前のまま残ります</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>Plain surface</source>
<translation>単色の表面</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>the plant has no material %1; %2</source>
<translation>この植物にマテリアル %1 はありません。%2</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>the limit is %1 materials of each kind in a plant</source>
<translation>1 つの植物のマテリアルは種類ごとに %1 個までです</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the part %1 is made of cards, and %2 is not a foliage</source>
<translation>パーツ %1 はカードでできていますが、%2 は葉群ではありません</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the part %1 is made of wood, and %2 is a foliage</source>
<translation>パーツ %1 は木部でできていますが、%2 は葉群です</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the limit is %1 entries in a mix</source>
<translation>混ぜられるのは %1 個までです</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>The colour of the whole surface.</source>
<translation>表面全体の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>A tiling image in place of the colour.</source>
<translation>色の代わりに使うタイル画像です。</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Wears</source>
<translation>使用するマテリアル</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Names of the plant's materials, each with a weight, such as foliage=3; dead=1. With none, wood wears the first bark, cards the first foliage, and meshes their own colours.</source>
<translation>植物のマテリアル名と重みです（例: foliage=3; dead=1）。空の場合、木部は最初の樹皮、カードは最初の葉群、メッシュは独自の色を使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Mixed by</source>
<translation>混ぜ方</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Weight scatters the materials by chance. Height lays them in their order from the bottom up, and shade from the sunniest place to the darkest.</source>
<translation>重みはマテリアルをランダムに散らします。高さは下から上へ、日陰は最も明るい所から最も暗い所へ、順に並べます。</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Shade</source>
<translation>日陰</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Blend</source>
<translation>ブレンド</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>How gradually one material gives way to the next.</source>
<translation>マテリアルが次のものへ移り変わる緩やかさです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Made of</source>
<translation>構成</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Wood is a branch with bark. Cards are leafy twigs. Nothing is an unseen branch that still carries other parts. Meshes repeats a shape on each segment.</source>
<translation>木部は樹皮のある枝、カードは葉の付いた小枝です。「なし」は見えない枝ですが、他のパーツを付けられます。メッシュは各セグメントに形状を繰り返します。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Foliage cards</source>
<translation>葉群カード</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Nothing</source>
<translation>なし</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Meshes</source>
<translation>メッシュ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Grown paths answer to the crown, to light and to their weight. Zigzag ones run through random points. Vines climb wood and obstacles, and roots follow the ground.</source>
<translation>成長するパスは樹冠、光、自重に従います。ジグザグはランダムな点を通ります。つるは木部や障害物を登り、根は地面に沿います。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Grown</source>
<translation>成長</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zigzag</source>
<translation>ジグザグ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Vine</source>
<translation>つる</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Root</source>
<translation>根</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Visible</source>
<translation>表示</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A hidden part, and all that it carries, is neither drawn nor exported. The rest of the plant keeps its shape.</source>
<translation>非表示のパーツとその先のすべては、描画もエクスポートもされません。植物の他の部分の形は変わりません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Part seed</source>
<translation>パーツのシード</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Re-rolls this part alone. What it grows from stays put.</source>
<translation>このパーツだけを再生成します。親側は変わりません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Lock seed</source>
<translation>シードをロック</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keeps this part's chance choices when the plant's seed changes.</source>
<translation>植物のシードが変わっても、このパーツのランダムな結果を保ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Locked to</source>
<translation>ロック中のシード</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The plant seed that this part uses while it is locked.</source>
<translation>ロック中にこのパーツが使う植物のシードです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Placement</source>
<translation>配置</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How the part is arranged around its parent.</source>
<translation>親の周りでのパーツの並び方です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Spiral</source>
<translation>らせん</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Alternate</source>
<translation>互生</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Opposite</source>
<translation>対生</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Whorled</source>
<translation>輪生</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At the tip</source>
<translation>頂生</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many each parent carries, whatever its length. A pair or a whorl counts as one.</source>
<translation>親の長さに関係なく、親 1 本に付く数です。一対や一輪は 1 つと数えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Per metre</source>
<translation>1 m あたり</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many more for each metre of the parent's zone. Raising it leaves the old ones in place.</source>
<translation>親のゾーン 1 m ごとに追加する数です。増やしても既存のものは動きません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zone start</source>
<translation>ゾーンの始点</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Where on the parent this part begins: 0 is its base and 1 its tip.</source>
<translation>親の上でこのパーツが始まる位置です。0 が基部、1 が先端です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zone end</source>
<translation>ゾーンの終点</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Where on the parent this part ends. At 1, one sits on the very tip.</source>
<translation>親の上でこのパーツが終わる位置です。1 では最先端に 1 つ付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>In a whorl</source>
<translation>一輪の数</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many stand in each ring.</source>
<translation>1 つの輪に付く数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Angle</source>
<translation>角度</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How far it turns from its parent's direction, or leans from the vertical.</source>
<translation>親の方向から開く角度、または垂直からの傾きです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turn between</source>
<translation>開度</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The turn around the parent from one to the next. 137.5 spreads them most evenly.</source>
<translation>隣り合うものの間の、親の周りの回転角です。137.5 で最も均等になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Rotation</source>
<translation>回転</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns the whole arrangement around the parent.</source>
<translation>配置全体を親の周りで回転します。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Irregularity</source>
<translation>不規則さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Nudges each one out of its exact place in the pattern.</source>
<translation>それぞれをパターンの正確な位置から少しずらします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Flatness</source>
<translation>平たさ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Presses the directions toward level, into layers or sprays.</source>
<translation>方向を水平に近づけ、層状や扇状にします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keep outward</source>
<translation>外向きに保つ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns aside those that would head back through the middle of the crown.</source>
<translation>樹冠の中心へ戻る向きの枝をそらします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Rides the tip</source>
<translation>先端に付いて伸びる</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>It stays at the top of its stem at every age, as a palm's fronds do. It must carry only cards, on a stem that does not fork.</source>
<translation>ヤシの葉のように、どの樹齢でも幹の先端にとどまります。分岐しない幹に付き、カードだけを持つ必要があります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Foot spread</source>
<translation>根元の広がり</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How far from the centre the further stems stand.</source>
<translation>2 本目以降の幹が中心からどれだけ離れて立つかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Start at the bark</source>
<translation>樹皮から開始</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Measures its length from its parent's bark and not from its axis, so that thick wood does not swallow it.</source>
<translation>親の軸ではなく樹皮から長さを測り、太い木部に埋もれないようにします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The length, as a multiple of the measure below.</source>
<translation>下の基準に対する倍率で表した長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Measured by</source>
<translation>長さの基準</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>What a length of 1 means: the parent's length, the way out to the crown's edge, the plant's height, or one metre.</source>
<translation>長さ 1 の意味です。親の長さ、樹冠の縁までの距離、植物の高さ、1 メートルのいずれかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Parent's length</source>
<translation>親の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Way to the crown's edge</source>
<translation>樹冠の縁までの距離</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Plant's height</source>
<translation>植物の高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Apical dominance</source>
<translation>頂芽優勢</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shortens those that stand nearer to the parent's tip.</source>
<translation>親の先端に近いものほど短くします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keep in crown</source>
<translation>樹冠内に収める</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shortens whatever would stick out of the crown's outline.</source>
<translation>樹冠の輪郭からはみ出すものを短くします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Long shoots</source>
<translation>徒長枝</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share that grow far longer than the rest, and break the crown's outline.</source>
<translation>ほかよりずっと長く伸びて、樹冠の輪郭を破る割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Thickness</source>
<translation>太さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Multiplies the thickness that its load gives it. It never exceeds its parent's.</source>
<translation>荷重で決まる太さに乗算します。親の太さは超えません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fixed radius</source>
<translation>固定半径</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The radius at its base, whatever it carries. At 0 its load sets it. It never exceeds its parent's.</source>
<translation>荷重に関係のない根元の半径です。0 では荷重で決まります。親の半径を超えることはありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Girth along it</source>
<translation>太さの変化</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Multiplies the thickness from its own base (left) to its tip (right), as for a bottle trunk.</source>
<translation>基部（左）から先端（右）にかけて、太さに乗算します。とっくり形の幹などに使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>An even bend toward the parent's direction, or away from it if negative.</source>
<translation>親の方向へ均一に曲げます。負の値では反対に曲げます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Sag</source>
<translation>たわみ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much it bows under its load. Long ones sag more; high values hang straight down.</source>
<translation>荷重でたわむ量です。長いほどたわみ、大きな値では真下に垂れます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Stiffness</source>
<translation>硬さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Holds the base against the sag, so that only the outer end droops.</source>
<translation>基部をたわみにくくし、先の方だけが垂れるようにします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Tip rise</source>
<translation>反り上がり</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much the outer end turns up.</source>
<translation>先の方が上を向く量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Ground clearance</source>
<translation>地面との間隔</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How near to the ground it may sink, against the plant's height. At 0 it runs along it, like a root.</source>
<translation>地面にどこまで近づけるかを、植物の高さに対する比率で指定します。0 では根のように地面を這います。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Gnarl</source>
<translation>うねり</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How crookedly it wanders.</source>
<translation>曲がりくねる度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Gnarl size</source>
<translation>うねりのサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The distance from one crook to the next.</source>
<translation>曲がりから次の曲がりまでの距離です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A kink to left and right at each segment.</source>
<translation>セグメントごとに左右へ折れ曲がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>S-curve</source>
<translation>S 字カーブ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Swings it regularly from side to side.</source>
<translation>左右に規則的に蛇行させます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bends</source>
<translation>蛇行の数</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many swings there are from base to tip.</source>
<translation>基部から先端までの蛇行の回数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Winds the grain, and what it carries, about its axis.</source>
<translation>木目と、そこに付くものを軸の周りにねじります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Smoothing</source>
<translation>スムージング</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Irons out kinks without shrinking its curves.</source>
<translation>カーブを縮めずに、折れを滑らかにします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Segment length</source>
<translation>セグメント長</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shorter segments bend more smoothly and cost more triangles.</source>
<translation>短いほど滑らかに曲がりますが、三角形が増えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Ending</source>
<translation>末端</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A leader runs on into what grows from its tip. A point tapers to nothing, and a flat end is sawn off.</source>
<translation>主軸は先端から生えるものへそのまま続きます。「尖る」は先細りになり、「平ら」は切り落とした形になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Leader</source>
<translation>主軸</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Point</source>
<translation>尖る</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Broken</source>
<translation>折れ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share that have snapped off.</source>
<translation>折れている割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Stub length</source>
<translation>折れ残りの長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much is left of a broken one.</source>
<translation>折れたものがどれだけ残るかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Forks</source>
<translation>分岐</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How often each one divides. 0.5 means that half of them do.</source>
<translation>それぞれが分岐する回数です。0.5 なら半数が分岐します。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Even forks</source>
<translation>均等な分岐</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>It ends at the fork and goes on as equal arms, instead of passing a side arm.</source>
<translation>側枝を出して続く代わりに、分岐点で終わって同等の枝に分かれます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fork levels</source>
<translation>分岐の段数</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Above 1, the new arms fork in their turn.</source>
<translation>1 を超えると、分かれた枝がさらに分岐します。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fork angle</source>
<translation>分岐の角度</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The angle between the two arms.</source>
<translation>分かれた 2 本の間の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>First fork</source>
<translation>最初の分岐</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The lowest place for a fork: 0 is the base and 1 the tip.</source>
<translation>分岐する最も低い位置です。0 が基部、1 が先端です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Last fork</source>
<translation>最後の分岐</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The highest place for a fork.</source>
<translation>分岐する最も高い位置です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Style</source>
<translation>スタイル</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many cards stand at each place. More are fuller from all sides, and cost more.</source>
<translation>1 か所に置くカードの枚数です。多いほどどの方向からも茂って見えますが、負荷が増えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>One card</source>
<translation>1 枚</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Two, crossed</source>
<translation>2 枚（十字）</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Three, in a star</source>
<translation>3 枚（星形）</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Four, in a ball</source>
<translation>4 枚（球状）</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Six, in a tuft</source>
<translation>6 枚（房状）</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Pointing</source>
<translation>向き</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Which way the cards point, before they droop.</source>
<translation>垂れる前のカードの向きです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Along the branch</source>
<translation>枝に沿う</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Out of the crown</source>
<translation>樹冠の外向き</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Upward</source>
<translation>上向き</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Level</source>
<translation>水平</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>On older wood too</source>
<translation>古い枝にも付ける</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Also clothes the branches that its parent grows from, all but the stem.</source>
<translation>親の元になっている枝にも葉を付けます。幹は除きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At 1 the leaves have their true size.</source>
<translation>1 で葉が実寸になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fit to parent</source>
<translation>親に合わせる</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shrinks the cards on short branches, as at the top of a conifer.</source>
<translation>針葉樹の頂部のように、短い枝ではカードを小さくします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Droop</source>
<translation>垂れ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Pulls the twigs down; below 0 they reach up.</source>
<translation>小枝を下に引きます。0 未満では上に伸びます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Face outward</source>
<translation>外に向ける</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At 0 the cards face the sky, at 1 out of the crown.</source>
<translation>カードの面が 0 で空を、1 で樹冠の外を向きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Random roll</source>
<translation>ランダムロール</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns each card about its stem, so that the crown is full from all sides.</source>
<translation>各カードを軸の周りで回転し、どの方向からも樹冠が茂って見えるようにします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Lowers the card's sides like a roof; below 0 it lifts them.</source>
<translation>カードの両側を屋根のように下げます。0 未満では持ち上げます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bows the card's tip down, or up if below 0.</source>
<translation>カードの先端を下に反らせます。0 未満では上に反らせます。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Crumple</source>
<translation>ゆがみ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Twists and folds each card its own way, so that none is flat or like the next.</source>
<translation>カードごとに異なるねじれと折れを付け、平らなものや同じものをなくします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Arch</source>
<translation>アーチ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bends the card toward the ground, like a frond. It needs the twig card's segments to bend smoothly.</source>
<translation>シダやヤシの葉のように、カードを地面へ曲げます。滑らかに曲げるには、小枝カードのセグメントが必要です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Load on the wood</source>
<translation>木部への荷重</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much these leaves thicken the wood that carries them. The style has no say in that.</source>
<translation>この葉が、支える木部をどれだけ太くするかです。スタイルは影響しません。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Clinging</source>
<translation>付着</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Climb</source>
<translation>登る強さ</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How keenly it heads upward. Below 0 it trails down.</source>
<translation>上へ向かう強さです。0 未満では垂れ下がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Twine</source>
<translation>巻き付き</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How tightly it winds around wood, to one hand or the other.</source>
<translation>右巻きまたは左巻きで、木部にどれだけきつく巻き付くかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Hang between limbs</source>
<translation>枝の間に垂れる</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How often it lets go of a limb and swings across to another.</source>
<translation>枝を離れて別の枝へ渡る頻度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Above the ground</source>
<translation>地上に出る割合</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share of its run that shows, before it goes under.</source>
<translation>地中に潜るまでに見えている長さの割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shade pruning</source>
<translation>日陰の枯れ上がり</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Starves whatever grows in shade, which opens the inside of the crown.</source>
<translation>日陰に生えるものを枯らし、樹冠の内側を透かします。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Dead wood</source>
<translation>枯れ枝</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share of the starved branches that stay on the plant, bare and withered.</source>
<translation>日陰で枯れた枝のうち、葉を失ったまま残る割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turn to light</source>
<translation>屈光性</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How strongly it turns toward the open sky.</source>
<translation>開けた空の方へ向かう強さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>%1 cannot name a part; use 1 to %2 bytes, with none of . / : =</source>
<translation>%1 はパーツ名に使えません。. / : = を含まない 1～%2 バイトにしてください</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>there is already a part named %1; choose another name</source>
<translation>%1 という名前のパーツはすでにあります。別の名前にしてください</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>the limit is %1 parts in a plant</source>
<translation>1 つの植物のパーツは %1 個までです</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>the limit is %1 levels of parts</source>
<translation>パーツの階層は %1 段までです</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>%1 cannot carry %2; choose a part of wood that does not grow from it</source>
<translation>%1 は %2 を支えられません。そこから生えていない木部のパーツを選んでください</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Each seed grows another individual of the same species.</source>
<translation>シードごとに、同じ種の別の個体が育ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The height that the crown grows toward. Leaves keep their size.</source>
<translation>樹冠が目指す高さです。葉のサイズは変わりません。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the amount of foliage. The wood thickens to carry it.</source>
<translation>葉群の量に乗算します。それを支えるために木部も太くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Painterly shades each clump as one rounded mass. Toon adds three bands of light and an ink rim.</source>
<translation>絵画調は、葉のかたまりをそれぞれ 1 つの丸い塊として陰影付けします。トゥーンは 3 段階の明暗と輪郭線を加えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Substance</source>
<translation>材質</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>In a forest, dead wood and rocks do not sway, and they block the walker. Rocks do not burn.</source>
<translation>森では枯れ木と岩は揺れず、歩行者を遮ります。岩は燃えません。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Living plant</source>
<translation>生きた植物</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown width</source>
<translation>樹冠の幅</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The crown's width against the plant's height.</source>
<translation>植物の高さに対する樹冠の幅です。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown base</source>
<translation>樹冠の下端</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Where the crown begins, as a share of the height.</source>
<translation>樹冠が始まる位置です。高さに対する割合で指定します。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>A standard outline, or the one drawn below.</source>
<translation>標準の輪郭か、下で描いた輪郭を使います。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown shape</source>
<translation>樹冠の形</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Drawn</source>
<translation>手描き</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Vase</source>
<translation>杯形</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tapered cylinder</source>
<translation>先細りの円柱</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Dome</source>
<translation>ドーム</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Flame</source>
<translation>炎形</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Soft flame</source>
<translation>緩やかな炎形</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Spreading</source>
<translation>開張形</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown outline</source>
<translation>樹冠の輪郭</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The crown's width from its base (left) to its top (right).</source>
<translation>下端（左）から頂部（右）までの樹冠の幅です。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Uneven outline</source>
<translation>輪郭の凹凸</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Bulges and hollows in the outline, different for each seed.</source>
<translation>輪郭の膨らみとくぼみです。シードごとに変わります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the seeds differ in height and width.</source>
<translation>シードによって高さと幅がどれだけ変わるかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Wind-swept</source>
<translation>風衝</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Leans and shears the whole plant, as a steady wind does over the years.</source>
<translation>長年の一定の風を受けたように、植物全体を傾けて変形させます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Swept toward</source>
<translation>風衝の方向</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The way that wind blows, from +Z toward +X.</source>
<translation>その風が吹いていく方向です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Growth</source>
<translation>成長</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Branch time</source>
<translation>枝の成長時間</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How long branches take to reach their length. Quick ones make a young plant broad.</source>
<translation>枝が伸びきるまでの時間です。短いと、若い植物が横に広がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Thickening lag</source>
<translation>肥大の遅れ</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How late the wood gains its girth. Near 0 it is born thick, as a palm is.</source>
<translation>木部が太くなるのがどれだけ遅いかです。0 に近いと、ヤシのように最初から太くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Young leaves last</source>
<translation>若木の葉の寿命</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How long the leaves of youth stay before the crown shades them out, as a share of the whole life.</source>
<translation>若木の頃の葉が、樹冠の陰で落ちるまでの期間です。一生に対する割合で指定します。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Drawn up in a stand</source>
<translation>林内での伸び</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much taller and more slender it grows among close neighbours in a forest.</source>
<translation>森で隣の木に囲まれたとき、どれだけ高く細く育つかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Foliage shading</source>
<translation>葉群のシェーディング</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Clump size</source>
<translation>かたまりのサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The size of the masses that the painterly and toon looks shade, against the crown.</source>
<translation>絵画調とトゥーンで陰影を付ける塊の、樹冠に対するサイズです。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Soft volume</source>
<translation>柔らかな量感</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Lights the crown as rounded masses instead of flat cards.</source>
<translation>樹冠を平らなカードではなく、丸い塊としてライティングします。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Upward normals</source>
<translation>上向きの法線</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Lights the cards as the ground is lit, so that grass blends into it.</source>
<translation>カードを地面と同じように照らし、草を地面になじませます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Edge fade</source>
<translation>エッジフェード</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Fades out the cards that are seen edge-on, which would show as streaks.</source>
<translation>真横から見えて筋になるカードを消します。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Inner shade</source>
<translation>内側の陰</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Darkens what lies deep in the crown, in the vertex colours.</source>
<translation>樹冠の奥にあるものを、頂点カラーで暗くします。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Light and dark</source>
<translation>明暗差</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the cards differ in brightness.</source>
<translation>カードごとの明るさの違いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the clumps differ in hue.</source>
<translation>かたまりごとの色相の違いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Warm and cool</source>
<translation>寒暖差</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint at the bottom</source>
<translation>下部の色合い</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the leaves' colour at the crown's base, and less so higher up.</source>
<translation>樹冠の下端で葉の色に掛けます。上ほど弱くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint at the top</source>
<translation>上部の色合い</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the leaves' colour at the crown's top, and less so lower down.</source>
<translation>樹冠の上端で葉の色に掛けます。下ほど弱くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint of shade leaves</source>
<translation>陰葉の色合い</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the colour of the leaves deep in the crown.</source>
<translation>樹冠の奥にある葉の色に掛けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint of sun leaves</source>
<translation>陽葉の色合い</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the colour of the leaves under the open sky.</source>
<translation>空に開けた葉の色に掛けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much sunlight glows through the leaves.</source>
<translation>日光が葉を透けて輝く量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the outer bark.</source>
<translation>外樹皮の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow colour</source>
<translation>溝の色</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour in furrows, dashes and scars.</source>
<translation>溝、皮目、傷跡の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow depth</source>
<translation>溝の深さ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How deeply the bark is split. 0 is smooth bark.</source>
<translation>樹皮が割れる深さです。0 で滑らかな樹皮になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow width</source>
<translation>溝の幅</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From hairline cracks between plates to wide valleys.</source>
<translation>板状の樹皮の間の細いひびから、広い谷まで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ridges</source>
<translation>隆起の数</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How many ridges or plates lie side by side in one tile.</source>
<translation>1 タイルに横並びになる隆起や板の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ridge length</source>
<translation>隆起の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Length against width: 1 gives round scales, more gives long ridges.</source>
<translation>幅に対する長さです。1 で丸いうろこ状、大きくすると長い隆起になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much the furrows weave from side to side.</source>
<translation>溝が左右に蛇行する量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Breaks the surface into small chips and layers.</source>
<translation>表面を小さな薄片や層に割ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Flakes</source>
<translation>薄片</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Fibres</source>
<translation>繊維</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Long strings up the stem, as on redwood and cypress.</source>
<translation>セコイアやイトスギのような、幹を縦に走る長い筋です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Peeling</source>
<translation>剥がれ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much of the outer bark has come away in thin sheets.</source>
<translation>外樹皮が薄く剥がれている量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Sheet shape</source>
<translation>剥がれの形</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Width against height: strips around the stem above 1, and along it below.</source>
<translation>高さに対する幅です。1 より大きいと幹を巻く横帯、小さいと縦帯になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Inner colour</source>
<translation>内側の色</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour under the peeled sheets, and of spines.</source>
<translation>はがれた樹皮の下と、とげの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Pleats</source>
<translation>稜</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Straight ribs in one tile, with tufts of spines on their crests, as on a cactus.</source>
<translation>1 タイルあたりのまっすぐな稜の数です。サボテンのように、峰にとげの束が付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Level scars in one tile, as a palm's fallen leaves leave.</source>
<translation>ヤシの葉が落ちた跡のような、1 タイル内の水平な葉痕の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From faint bands to deep steps.</source>
<translation>かすかな帯から深い段差まで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ring depth</source>
<translation>リングの深さ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Dashes</source>
<translation>皮目</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Fine level pores, as on birch and cherry.</source>
<translation>シラカバやサクラに見られる、細い横長の孔です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Dark, rough bands across the stem, as on birch.</source>
<translation>シラカバに見られる、幹を横切る暗く粗い帯です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Scars</source>
<translation>傷跡</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much lichen or staining covers the bark.</source>
<translation>地衣類や染みが樹皮を覆う量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Patch colour</source>
<translation>斑紋の色</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the lichen or stain.</source>
<translation>地衣類や染みの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much of the old bark it covers.</source>
<translation>古い樹皮を覆う量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Moss colour</source>
<translation>コケの色</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the moss.</source>
<translation>コケの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the smooth bark on thin wood.</source>
<translation>細い木部の滑らかな樹皮の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From glossy to dull.</source>
<translation>光沢からつや消しまで調整します。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bark seed</source>
<translation>樹皮のシード</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Another image of the same bark.</source>
<translation>同じ樹皮の別の画像を作ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Texture size</source>
<translation>テクスチャサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The side of the bark images.</source>
<translation>樹皮の画像の一辺です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bark scan</source>
<translation>樹皮のスキャン</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Scan</source>
<translation>スキャン</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A tiling photograph to use in place of the painted bark. The bark size gives its width.</source>
<translation>描画される樹皮の代わりに使う、タイリング可能な写真です。幅は「樹皮のサイズ」で決まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig card</source>
<translation>小枝カード</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A card shows</source>
<translation>カードの内容</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A whole twig fills a crown with the fewest triangles. Single leaves suit fronds and small plants.</source>
<translation>小枝全体なら、最少の三角形で樹冠を満たせます。葉 1 枚は、シダやヤシの葉、小さな植物に適しています。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A leafy twig</source>
<translation>葉の付いた小枝</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>One leaf, flat</source>
<translation>葉 1 枚（平面）</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>One leaf, modelled</source>
<translation>葉 1 枚（立体）</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A photographed twig</source>
<translation>写真の小枝</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig length</source>
<translation>小枝の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The length of the twig that one card shows.</source>
<translation>カード 1 枚に描かれる小枝の長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaves</source>
<translation>葉の数</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaves on one card. Type a few thousand for needles.</source>
<translation>カード 1 枚の葉の数です。針葉なら数千を入力します。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How the leaves stand on their stem.</source>
<translation>茎への葉の付き方です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaf angle</source>
<translation>葉の角度</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The angle between a leaf and its stem.</source>
<translation>葉と茎の間の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bunching</source>
<translation>密集度</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Gathers the leaves at the ends of shoots.</source>
<translation>葉を枝先に集めます。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tilts each leaf its own way, to catch the light.</source>
<translation>光を受けるように、葉をそれぞれ別の向きに傾けます。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tumble</source>
<translation>向きの乱れ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Side shoots</source>
<translation>側枝</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoots that leave the twig's main stem.</source>
<translation>小枝の主軸から出る枝の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoot angle</source>
<translation>側枝の角度</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The angle between a shoot and its stem.</source>
<translation>側枝と主軸の間の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoot length</source>
<translation>側枝の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The longest shoot against the main stem.</source>
<translation>主軸に対する、最も長い側枝の長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Sprigs</source>
<translation>細枝</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Smaller shoots on the longest side shoot.</source>
<translation>最も長い側枝に付く、さらに小さな枝の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>All round</source>
<translation>立体の広がり</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>At 0 the shoots lie in one flat spray, as on a fir. At 1 they stand all round their stem.</source>
<translation>0 ではモミのように枝が平らに並び、1 では軸の全周に付きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>New growth</source>
<translation>新芽</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How far back from their tips the shoots have the young colour, against the twig's length.</source>
<translation>枝先から若葉の色になる範囲を、小枝の長さに対する比で示します。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Crookedness</source>
<translation>曲がり</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much the stems wander.</source>
<translation>茎が曲がりくねる量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tuft width</source>
<translation>株の幅</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Above 0 there is no stem, and the leaves rise from a strip of ground this wide, against the twig's length.</source>
<translation>0 より大きいと軸がなくなり、小枝の長さに対してこの幅の地面から葉が立ち上がります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Stem radius</source>
<translation>茎の半径</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The main stem's radius at its base.</source>
<translation>主軸の基部の半径です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Stem colour</source>
<translation>茎の色</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the twig's wood.</source>
<translation>小枝の木部の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Card segments</source>
<translation>カードの分割数</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Above 1, a card is a ribbon that can arch, with four triangles to a segment.</source>
<translation>1 を超えると、カードはアーチ状に曲がるリボンになります。1 セグメントあたり三角形 4 個です。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Card corners</source>
<translation>カードの頂点数</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>More corners cut the card closer to its leaves: less overdraw, more triangles.</source>
<translation>多いほどカードが葉の形に沿い、オーバードローが減って三角形が増えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig seed</source>
<translation>小枝のシード</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Other twigs of the same kind.</source>
<translation>同じ種類の別の小枝を作ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The side of the atlas, which holds four twigs or all the leaves.</source>
<translation>小枝 4 本またはすべての葉を収めるアトラスの一辺です。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Camera</source>
<translation>カメラ</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>From the target. At 0 the whole plant is framed.</source>
<translation>注視点からの距離です。0 では植物全体が収まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Of the place that it looks at.</source>
<translation>注視点の位置です。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Around the plant, from +Z toward +X.</source>
<translation>植物の周りを +Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Above the target.</source>
<translation>注視点から見上げた角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Orthographic</source>
<translation>平行投影</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Without perspective.</source>
<translation>遠近感を付けません。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Reference picture</source>
<translation>参照画像</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>A photograph or a sketch that the editor shows behind the plant. It is never exported.</source>
<translation>エディターが植物の背後に表示する写真やスケッチです。書き出されることはありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Picture height</source>
<translation>画像の高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>From its bottom edge to its top.</source>
<translation>下端から上端までです。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Shift right</source>
<translation>右へ移動</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Shift up</source>
<translation>上へ移動</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Of its bottom edge, from the ground.</source>
<translation>地面から下端までの高さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>How much it hides the sky and the ground.</source>
<translation>空と地面を隠す度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Sky</source>
<translation>空</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>The light to judge the plant in. It is never exported.</source>
<translation>植物を確かめるための光です。エクスポートされません。</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Clear</source>
<translation>快晴</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Hazy</source>
<translation>薄曇り</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Overcast</source>
<translation>曇り</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>HDR panorama</source>
<translation>HDR パノラマ</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>An equirectangular .hdr or .exr file to use as the sky. It turns with the sun.</source>
<translation>空として使う正距円筒図法の .hdr または .exr ファイルです。太陽とともに回ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Trunk diameter</source>
<translation>幹の直径</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the mature trunk at 1.3 m, or at a quarter of the height on a plant under 5 m. At 0 the crown's load sets it.</source>
<translation>成木の高さ 1.3 m（5 m 未満の植物では樹高の 4 分の 1）での値です。0 では樹冠の荷重で決まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How stout the wood is for the foliage that it carries.</source>
<translation>支える葉群に対する木部の太さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Branch stoutness</source>
<translation>枝の太さの保ち方</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>At 2 a limb has the cross-section of all its branches together. Higher values make the branches stouter against the trunk.</source>
<translation>2 では、大枝の断面積がその先の枝の合計と等しくなります。大きいほど、幹に対して枝が太くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Thinnest wood</source>
<translation>最小の太さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The least radius that a branch gets, before its part's own thickness.</source>
<translation>パーツ自身の太さを適用する前の、枝の最小半径です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Mesh detail</source>
<translation>メッシュの細かさ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>More sides around each branch, for more triangles.</source>
<translation>枝の周りの側面を増やします。三角形も増えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Skip straight rings</source>
<translation>直線部のリング省略</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Leaves out the rings at which wood bends by less than this, for fewer triangles.</source>
<translation>木部の曲がりがこれより小さいリングを省き、三角形を減らします。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Shades each face flat, for a low-poly look. Such wood has no welds, relief or scars.</source>
<translation>各面を平らに陰影付けして、ローポリ風にします。この木部には接合、起伏、傷跡がありません。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bark size</source>
<translation>樹皮のサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The width of one tile of bark, painted or scanned, on the trunk and twigs alike.</source>
<translation>樹皮 1 タイルの幅です。描画でもスキャンでも、幹でも小枝でも共通です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Collars</source>
<translation>付け根の膨らみ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The swelling where a limb leaves its parent.</source>
<translation>大枝が親から出る部分の膨らみです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Weld limbs from</source>
<translation>枝を結合する太さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Limbs that are thicker than this share of the trunk are one surface with their parent.</source>
<translation>幹に対してこの割合より太い枝は、親とひと続きの面になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Sinews</source>
<translation>筋の盛り上がり</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Makes thick wood sinewy and uneven instead of round.</source>
<translation>太い木部を、丸ではなく筋張った不均一な形にします。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flutes</source>
<translation>縦溝</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Ribs and grooves that run up the trunk.</source>
<translation>幹を縦に走る稜と溝です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flute count</source>
<translation>縦溝の数</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How many ribs stand around the trunk.</source>
<translation>幹の周りの稜の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Spiral grain</source>
<translation>らせん木理</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The angle at which the bark, the flutes and the splits wind up the stout wood.</source>
<translation>樹皮、縦溝、割れ目が太い木部を巻き上がる角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bark displacement</source>
<translation>樹皮のディスプレイスメント</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Raises the bark's ridges in the mesh, so that they show in the outline. At 1 they have their true height.</source>
<translation>樹皮の稜をメッシュ上で盛り上げ、輪郭に表れるようにします。1 で実際の高さになります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Fine detail up to</source>
<translation>細部を作る高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Displacement, moss and scars get their finest triangles below this height, and coarser ones above.</source>
<translation>ディスプレイスメント、コケ、傷跡は、この高さより下で最も細かい三角形になり、上では粗くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Root flare</source>
<translation>根張り</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much the trunk widens into the ground.</source>
<translation>幹が地面に向かって広がる量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flare height</source>
<translation>根張りの高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How far up the flare reaches, in trunk widths.</source>
<translation>根張りが届く高さです。幹の幅を単位とします。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Buttresses</source>
<translation>板根</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The ridges that run out from the foot.</source>
<translation>根元から伸びる隆起の数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Young below</source>
<translation>若い樹皮の半径</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Wood thinner than this radius has smooth young bark, in a second material. At 0 there is none.</source>
<translation>この半径より細い木部は、2 つ目のマテリアルの滑らかな若い樹皮になります。0 では使いません。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Dark foot</source>
<translation>根元の黒ずみ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Darkens the bark near the ground.</source>
<translation>地面に近い樹皮を暗くします。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Foot height</source>
<translation>黒ずみの高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How far up the dark foot reaches.</source>
<translation>根元の黒ずみが届く高さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Knots</source>
<translation>節</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The stubs of lost limbs, each in a ring of new wood.</source>
<translation>失われた枝の残りで、新しい木部の輪に囲まれています。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Branch eyes</source>
<translation>枝の跡</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The marks of lost limbs that have healed over.</source>
<translation>失われた枝がふさがった跡です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Burls</source>
<translation>こぶ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Knobbly swellings.</source>
<translation>ごつごつした膨らみです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Splits</source>
<translation>割れ目</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Long cracks, as from frost or lightning.</source>
<translation>凍裂や落雷による長い裂け目です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Hollows</source>
<translation>うろ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Openings into a rotten inside.</source>
<translation>腐った内部へ通じる穴です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Patches of bare wood.</source>
<translation>木肌がむき出しの部分です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Clusters of shelves.</source>
<translation>棚状のきのこの群れです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scar size</source>
<translation>傷跡の大きさ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Against the usual size on wood of that girth.</source>
<translation>その太さの木部での標準の大きさに対する比です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scars up to</source>
<translation>傷跡の上限の高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How high they are scattered, as a share of the plant's height.</source>
<translation>散らばる高さを、植物の高さに対する割合で示します。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scar seed</source>
<translation>傷跡のシード</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Each seed scatters them another way.</source>
<translation>シードごとに散らばり方が変わります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bare wood</source>
<translation>木肌</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The colour under the bark, in scars and breaks.</source>
<translation>傷跡や折れ口に見える、樹皮の下の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Weathering</source>
<translation>風化</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss cover</source>
<translation>コケの量</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss where the wood is damp. It never repeats, and grows on scanned bark too.</source>
<translation>湿った木部に生えるコケです。模様は繰り返さず、スキャンした樹皮にも生えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the moss that grows by itself, and of what is painted.</source>
<translation>自然に生えるコケと、塗ったコケの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Lichen cover</source>
<translation>地衣類の量</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Pale crusts where the wood is dry and light.</source>
<translation>乾いて明るい木部に付く、淡い色の痂状の斑です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Lichen colour</source>
<translation>地衣類の色</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the lichen that grows by itself, and of what is painted.</source>
<translation>自然に生える地衣類と、塗った地衣類の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Damp side</source>
<translation>湿った側</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>From +Z toward +X. At 180 it faces away from the noon sun, as north does.</source>
<translation>+Z から +X へ測ります。180 では北と同じく、正午の太陽の反対側を向きます。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By compass</source>
<translation>方角の影響</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much moss keeps to the damp side, and lichen to the other.</source>
<translation>コケが湿った側に、地衣類が反対側に偏る度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By slope</source>
<translation>傾斜の影響</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much both keep to wood that faces up.</source>
<translation>どちらも上向きの木部に偏る度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By shade</source>
<translation>日陰の影響</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much moss keeps to the shade, and lichen to the light.</source>
<translation>コケが日陰に、地衣類が日なたに偏る度合いです。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss height</source>
<translation>コケの高さ</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss thins out above this, and lichen takes over.</source>
<translation>これより上ではコケが減り、地衣類に替わります。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Stains</source>
<translation>染み</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Dark streaks where rain runs down from forks and scars.</source>
<translation>枝の股や傷跡から雨が流れ落ちた黒い筋です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Wet foot</source>
<translation>根元の湿り</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>A dark band with a ragged edge, where the ground wets the bark.</source>
<translation>地面が樹皮を湿らせてできる、縁の不規則な暗い帯です。</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Blotches</source>
<translation>まだら</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Broad dark and green blotches that hide the bark's repeats. They cost no triangles.</source>
<translation>樹皮の繰り返しを隠す、暗色と緑の大きなまだらです。三角形は増えません。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Leaves through the year</source>
<translation>葉の季節変化</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Sheds its leaves</source>
<translation>落葉性</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>An evergreen keeps its leaves and their colour all year.</source>
<translation>常緑樹は一年中、葉とその色を保ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Spring colour</source>
<translation>春の色</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of new leaves.</source>
<translation>新しい葉の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Early autumn</source>
<translation>初秋</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour that a leaf turns first.</source>
<translation>葉が最初に色づくときの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Late autumn</source>
<translation>晩秋</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour that it has by the time it falls.</source>
<translation>葉が落ちる頃の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Blossom</source>
<translation>開花</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Five-petalled flowers on each card that blooms. They show in spring.</source>
<translation>花が咲くカード 1 枚あたりの五弁花の数です。春に現れます。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Cards in bloom</source>
<translation>開花するカード</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The share of the foliage cards that get a card of flowers.</source>
<translation>葉群カードのうち、花のカードが付く割合です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Flower size</source>
<translation>花のサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The width of one flower.</source>
<translation>花 1 つの幅です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of the petals.</source>
<translation>花びらの色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Heart</source>
<translation>花芯</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of the flower's middle.</source>
<translation>花の中心の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Before the leaves</source>
<translation>葉より先に咲く</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Holds the leaves back, so that the flowers open on bare wood.</source>
<translation>葉が出るのを遅らせ、葉のない枝に花を咲かせます。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Bunches of fruit on each card, on average. It ripens in summer and falls in autumn.</source>
<translation>カード 1 枚あたりの実の房の平均数です。夏に熟し、秋に落ちます。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit size</source>
<translation>果実のサイズ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The width of one ripe fruit.</source>
<translation>熟した果実 1 つの幅です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit length</source>
<translation>実の長さ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Its length against its width.</source>
<translation>幅に対する長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>In a bunch</source>
<translation>1 房の数</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How many hang from one place.</source>
<translation>1 か所から下がる数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit stalk</source>
<translation>果柄</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The stalk's length against the fruit's width.</source>
<translation>実の幅に対する柄の長さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Cones</source>
<translation>球果</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>It has scales, and tapers to its end.</source>
<translation>鱗片があり、先が細くなります。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Along the card</source>
<translation>カード上の位置</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far from the base of its card a fruit may hang.</source>
<translation>果実がカードの基部からどこまで離れて付けるかです。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit colour</source>
<translation>果実の色</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of ripe fruit.</source>
<translation>熟した果実の色です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>In the wind</source>
<translation>風への反応</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Trunk lean</source>
<translation>幹のしなり</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far the whole plant bows.</source>
<translation>植物全体がしなる量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Limb sway</source>
<translation>大枝の揺れ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far each limb swings about its base.</source>
<translation>各大枝が付け根を中心に揺れる量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Leaf flutter</source>
<translation>葉のそよぎ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far each card swings on its twig.</source>
<translation>各カードが小枝の上で揺れる量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Pace</source>
<translation>テンポ</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How quickly it swings, for a plant of its height.</source>
<translation>その高さの植物を基準とした、揺れの速さです。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Zigzag paths</source>
<translation>ジグザグパス</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Total</source>
<translation>総数</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How many paths the whole part has.</source>
<translation>パーツ全体のパスの数です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Of the box that holds each path. Most end a little short of it.</source>
<translation>各パスを収めるボックスの長さです。多くのパスは少し手前で終わります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How far a vertex may stray to each side.</source>
<translation>頂点が左右にずれる最大量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Candidate vertices</source>
<translation>候補の頂点数</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>More give shorter and more even segments.</source>
<translation>多いほど、セグメントが短く均一になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Least segment</source>
<translation>最小セグメント</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>A vertex nearer than this to the last is dropped. Above the length, a path has one segment.</source>
<translation>直前の頂点からこれより近い頂点は除かれます。長さを超えると、パスは 1 セグメントになります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Gravity</source>
<translation>重力</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Bends each segment down, or up if below 0.</source>
<translation>各セグメントを下に曲げます。0 未満では上に曲げます。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Tilt along X</source>
<translation>X 方向の傾き</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How far the top of the box leans.</source>
<translation>ボックスの頂部が傾く量です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Tilt along Z</source>
<translation>Z 方向の傾き</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>At the trunk's tip</source>
<translation>幹の先端から</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Every path begins at the trunk's last vertex, whatever its parent.</source>
<translation>親にかかわらず、すべてのパスが幹の最後の頂点から始まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Start offset</source>
<translation>開始オフセット</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Spares so many vertices at the parent's base. With either offset below 0 only the ends are used: -2 allows the first three.</source>
<translation>親の基部の頂点をこの数だけ除外します。どちらかのオフセットが 0 未満なら端だけを使い、-2 では最初の 3 つが対象になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>End offset</source>
<translation>終了オフセット</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Spares so many vertices at the parent's tip. At -2, only the last two are allowed.</source>
<translation>親の先端の頂点をこの数だけ除外します。-2 では最後の 2 つだけが対象になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Only the ends</source>
<translation>端のみ</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Reads the offsets as if one were below 0, so that 0 and 0 allow the base alone.</source>
<translation>一方のオフセットが 0 未満のときと同様に扱います。0 と 0 では基部だけが対象になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Angle from</source>
<translation>最小角度</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The least angle from the parent.</source>
<translation>親からの最小の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Angle to</source>
<translation>最大角度</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The greatest angle from the parent.</source>
<translation>親からの最大の角度です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Azimuth from</source>
<translation>方位角の開始</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Half of the paths leave between this and the next, around the parent.</source>
<translation>パスの半数は、親の周りのこの値と次の値の間から出ます。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Azimuth to</source>
<translation>方位角の終了</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The end of the first range.</source>
<translation>1 つ目の範囲の終わりです。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Second azimuth from</source>
<translation>第 2 方位角の開始</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The other half leave between this and the next.</source>
<translation>残りの半数は、この値と次の値の間から出ます。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Second azimuth to</source>
<translation>第 2 方位角の終了</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The end of the second range.</source>
<translation>2 つ目の範囲の終わりです。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Relative azimuth</source>
<translation>相対方位角</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Measures the azimuths from the parent's own heading.</source>
<translation>親自身の向きを基準に方位角を測ります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the shapes</source>
<translation>形状の乱数状態</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>An imported plant's random state. Empty takes it from the seeds.</source>
<translation>インポートした植物の乱数状態です。空ならシードから決まります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the sites</source>
<translation>位置の乱数状態</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The same, for the choice of vertices.</source>
<translation>同じく、頂点の選択に使う乱数状態です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the meshes</source>
<translation>メッシュの乱数状態</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The same, for scripts and petals.</source>
<translation>同じく、スクリプトと花びらに使う乱数状態です。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Lines</source>
<translation>ライン</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Draws and exports the paths as lines.</source>
<translation>パスをラインとして描画し、エクスポートします。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Paths as lines</source>
<translation>パスをライン表示</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Own colour</source>
<translation>独自の色</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Otherwise they have the colour of the part in the list.</source>
<translation>オフの場合は、一覧のパーツの色になります。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Line colour</source>
<translation>ラインの色</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Lines take no light.</source>
<translation>ラインはライティングの影響を受けません。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Below 1, what is behind shows through.</source>
<translation>1 未満では背後が透けて見えます。</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Line opacity</source>
<translation>線の不透明度</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the sky and its clouds</source>
<translation>空と雲</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the land around the terrain</source>
<translation>地形の周囲の土地</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>waves and foam</source>
<translation>波と泡</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the toon look's bands and outlines</source>
<translation>トゥーンの階調と輪郭線</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>flames, embers and smoke</source>
<translation>炎、残り火、煙</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>fruit that was picked or has fallen</source>
<translation>摘まれた果実や落ちた果実</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>just how felled trees lie, after the first %1</source>
<translation>最初の %1 本より後の倒木の正確な倒れ方</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>degrees of burn between scorched and burnt, and the char on felled trees</source>
<translation>焦げと全焼の間の段階、および伐採した木の焦げ</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Season</source>
<translation>季節</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From the end of winter at 0, through blossom, fruit, autumn and snow, to the thaw at 1.</source>
<translation>0 の冬の終わりから、開花、結実、秋、雪を経て、1 の雪解けまでです。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Turned</source>
<translation>紅葉</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer leaves in autumn colours than the time of year gives.</source>
<translation>紅葉した葉を、その時期の標準より増減します。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Leaves fallen</source>
<translation>落葉</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer leaves gone than the time of year gives.</source>
<translation>落ちた葉を、その時期の標準より増減します。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or less snow than the time of year gives.</source>
<translation>雪を、その時期の標準より増減します。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer open flowers than the time of year gives.</source>
<translation>咲いている花を、その時期の標準より増減します。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or less fruit than the time of year gives.</source>
<translation>果実を、その時期の標準より増減します。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Rain</source>
<translation>雨</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Wet bark darkens and turns glossy, and greens deepen.</source>
<translation>濡れた樹皮が暗くなってつやが出て、緑が深くなります。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From still air at 0 to a strong wind at 1.</source>
<translation>0 で無風、1 で強風です。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>The way that it blows, from +Z toward +X.</source>
<translation>風が吹いていく方向です。+Z から +X へ測ります。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>How quickly everything swings, and gusts travel.</source>
<translation>全体の揺れと、突風が進む速さです。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Tosses the plant across the wind.</source>
<translation>植物を風と直角の方向に揺さぶります。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Turbulence</source>
<translation>乱流</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Gusts</source>
<translation>突風</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>How much the strength comes and goes.</source>
<translation>風の強さが変動する量です。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Gust front</source>
<translation>突風前線</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>A band of stronger wind that sweeps across the ground now and then.</source>
<translation>ときどき地面を吹き抜ける、強い風の帯です。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Front every</source>
<translation>前線の間隔</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>The time from one gust front to the next.</source>
<translation>突風前線から次の突風前線までの時間です。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Daylight</source>
<translation>日光</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Time of day</source>
<translation>時刻</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From sunrise at 6 to sunset at 18.</source>
<translation>6 時の日の出から 18 時の日の入りまでです。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Sun at noon</source>
<translation>正午の太陽</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Tone</source>
<translation>トーン</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Camera has a photograph's exposure and contrast. Neutral shows colours as they were chosen. It is never exported.</source>
<translation>「カメラ」は写真のような露出とコントラストになります。「ニュートラル」は選んだとおりの色を表示します。エクスポートには含まれません。</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Neutral</source>
<translation>ニュートラル</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Felling and fire</source>
<translation>伐採と火</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Cut height</source>
<translation>切る高さ</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Where the axe and the saw go in, above the uphill side. A small plant is cut lower.</source>
<translation>斧やのこぎりを入れる、山側の地面からの高さです。小さな植物はより低く切られます。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Log length</source>
<translation>丸太の長さ</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The lengths that a fallen tree is bucked into.</source>
<translation>倒木を玉切りする長さです。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire speed</source>
<translation>延焼速度</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>How fast the front moves in still air.</source>
<translation>無風のときに火の先端が進む速さです。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Burn time</source>
<translation>燃焼時間</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>How long a spot takes to burn through. Its embers glow for twice as long again.</source>
<translation>1 か所が燃え尽きるまでの時間です。残り火はさらにその 2 倍の時間くすぶります。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire reach</source>
<translation>火の届く範囲</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The ground burns this far from a plant, or as far as its crown reaches.</source>
<translation>植物からこの距離まで、または樹冠の届く範囲まで地面が燃えます。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire cell</source>
<translation>火のセル</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The side of the fire's squares. Smaller ones burn along finer lines, at the same speed.</source>
<translation>火のマス目の一辺です。小さいほど、同じ速さでより細かい形に燃え広がります。</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Bare ground burns</source>
<translation>裸地も燃える</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Lets fire cross open ground, but for roads and clearings.</source>
<translation>道と空き地を除き、開けた地面にも火が広がるようにします。</translation>
</message>
<message>
<location filename="../core/project/collecting.cpp" />
<source>this is neither a .bin nor a .mtl file, so it is not collected</source>
<translation>これは .bin でも .mtl でもないため、収集しません</translation>
</message>
<message>
<location filename="../core/project/collecting.cpp" />
<source>the name must end in %1</source>
<translation>名前は %1 で終わる必要があります</translation>
</message>
<message>
<location filename="../core/project/document_frame.cpp" />
<source>the file has no last line 'end: true', and may have been cut short; add that line to open what is left</source>
<translation>最終行の 'end: true' がなく、ファイルが途中で切れている可能性があります。この行を追加すると、残っている部分を開けます</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>%1 is neither a .biome file nor a built-in biome; %2</source>
<translation>%1 は .biome ファイルでも内蔵バイオームでもありません。%2</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biomes include each other in a circle, %1; take one out of 'includes'</source>
<translation>バイオームが循環して取り込み合っています (%1)。'includes' から 1 つ外してください</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biome includes more than %1 others</source>
<translation>このバイオームは %1 を超える数のバイオームを取り込んでいます</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>a forest has at most %1 biomes</source>
<translation>バイオームは最大 %1 個です</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biome %1</source>
<translation>バイオーム %1</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>presets stand in for Drag[en]gine's models; choose each variation's plant</source>
<translation>Drag[en]gine のモデルはプリセットで代用します。各バリエーションの植物を選んでください</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the layer %1 is renamed %2</source>
<translation>レイヤー %1 の名前を %2 に変更しました</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>a forest can have %1 layers of %2 variations at most</source>
<translation>森のレイヤーは最大 %1 個、各レイヤーのバリエーションは最大 %2 個です</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>plants keep 0.5 m apart, in place of a grid of 0.5 m cells, and a probability is the share that grows; Drag[en]gine tries each cell several times, and so grows more</source>
<translation>0.5 m のセルのグリッドの代わりに植物を 0.5 m 離し、確率は生える割合として扱います。Drag[en]gine は各セルを何度も試すため、より多く生えます</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>sectorSize must be 1 or more</source>
<translation>sectorSize は 1 以上にしてください</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>of %1 sectors, only this one's ground is imported</source>
<translation>%1 個のセクターのうち、このセクターの地面だけをインポートします</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the holes of the visibility image are not imported</source>
<translation>可視性画像の穴はインポートされません</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the file begins with %1, and a Drag[en]gine terrain begins with heightTerrain</source>
<translation>ファイルは %1 で始まっていますが、Drag[en]gine の地形は heightTerrain で始まります</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the terrain has no vegetation layers</source>
<translation>地形に植生レイヤーがありません</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>closestVegetation finds nothing in Drag[en]gine, and finds the plants of earlier layers here; check its layer and its plant</source>
<translation>closestVegetation は Drag[en]gine では何も見つけませんが、ここでは先行レイヤーの植物を見つけます。レイヤーと植物の指定を確認してください</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>multimath always averages in Drag[en]gine, and follows its operator here</source>
<translation>multimath は Drag[en]gine では常に平均を取りますが、ここでは演算の指定に従います</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>there is no node %1; %2</source>
<translation>ノード %1 はありません。%2</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>a second link into one input has no effect, and is left out</source>
<translation>同じ入力への 2 本目のリンクは効果がないため、省かれます</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the layer has more nodes than the limit of %1</source>
<translation>レイヤーのノード数が上限の %1 を超えています</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>%1: %2 is unknown, and becomes %3</source>
<translation>%1: %2 は不明なため、%3 になります</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the link's %1 is %2, which is none of the layer's %3 nodes; they count from 0</source>
<translation>リンクの %1 は %2 ですが、レイヤーの %3 個のノードのどれにも該当しません。番号は 0 から数えます</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the link's %1 is %2, which node %3 (%4) does not have</source>
<translation>リンクの %1 は %2 ですが、ノード %3（%4）にはありません</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the links make a cycle, in which node %1 (%2) depends on itself; remove one of them</source>
<translation>リンクが循環し、ノード %1（%2）が自身に依存しています。どれか 1 本を削除してください</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>terrainType gives the number of a Coppice ground; textures and their masks are not imported</source>
<translation>terrainType は Coppice の地表の番号を返します。テクスチャとそのマスクはインポートされません</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the layer %1 has no result node, and is switched off</source>
<translation>レイヤー %1 には結果ノードがないため、オフにします</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>a linked variation takes the nearest from 0 to 1, so that two switch at 0.5; Drag[en]gine switches them at 0.25</source>
<translation>リンクされたバリエーションは 0～1 で最も近いものを選ぶため、2 つなら 0.5 で切り替わります。Drag[en]gine では 0.25 で切り替わります</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>further notes are left out</source>
<translation>以降の注記は省略します</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>the element %1 is unknown in %2, and is left out</source>
<translation>要素 %1 は %2 内では不明なため、省かれます</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>%1: %2 is out of range, and becomes %3</source>
<translation>%1: %2 は範囲外のため、%3 になります</translation>
</message>
<message>
<location filename="../core/project/forests/forest_files.cpp" />
<source>the file would pass the limit of %1 values or %2 MB, and could not be opened again; export the heights and splats, and use them in place of the brush strokes</source>
<translation>ファイルが上限（値 %1 個または %2 MB）を超え、再び開けなくなります。ハイトマップとスプラットマップをエクスポートし、ブラシストロークの代わりに使ってください</translation>
</message>
<message>
<location filename="../core/project/forests/forest_links.cpp" />
<source>%1: there is no such plant file</source>
<translation>%1: この植物ファイルはありません</translation>
</message>
<message>
<location filename="../core/project/forests/forest_merge.cpp" />
<source>the merged forest</source>
<translation>マージ後の森</translation>
</message>
<message>
<location filename="../core/project/forests/forest_merge.cpp" />
<source>both sides changed %1; make them agree on one side, and merge again</source>
<translation>双方が %1 を変更しています。片方で値を合わせてから、もう一度マージしてください</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>this is not a Coppice forest; a .forest file begins with 'format: 2'</source>
<translation>Coppice の森ではありません。.forest ファイルは 'format: 2' で始まります</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>the file has no 'layers', and may have been cut short; write 'layers: {}' for a forest that has none</source>
<translation>'layers' がなく、ファイルが途中で切れている可能性があります。レイヤーのない森には 'layers: {}' と書いてください</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>this is not a Coppice biome; a .biome file begins with 'format: 1'</source>
<translation>これは Coppice のバイオームではありません。.biome ファイルは 'format: 1' で始まります</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>the file has no 'layers', and may have been cut short; write 'layers: {}' for a biome that has none</source>
<translation>ファイルに 'layers' がなく、途中で切れている可能性があります。レイヤーのないバイオームには 'layers: {}' と書いてください</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>%1 is not a place; write x and z with decimal points, and a comma before the next, such as "10 20.5, 30 40"</source>
<translation>%1 は位置ではありません。"10 20.5, 30 40" のように x と z を書き（小数点はピリオド）、次の位置とはカンマで区切ってください</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>%1 is not a place; write %2 numbers with decimal points, in brackets</source>
<translation>%1 は位置ではありません。%2 個の数値（小数点はピリオド）を角かっこで囲んで書いてください</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>the fire has too many cells; the limit is %1</source>
<translation>火のセルが多すぎます。上限は %1 です</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>this is not a play script; one begins with 'format: 1'</source>
<translation>これはプレイスクリプトではありません。プレイスクリプトは 'format: 1' で始まります</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>the step does nothing; add a deed, such as 'do: axe'</source>
<translation>このステップは何もしません。'do: axe' などの動作を追加してください</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>a position is two numbers, such as [250, 0]</source>
<translation>位置は [250, 0] のような 2 つの数値です</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 has too many entries; the limit is %2</source>
<translation>%1 の項目が多すぎます。上限は %2 です</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the links make a cycle, in which the node %1 depends on itself; take one of them out</source>
<translation>リンクが循環し、ノード %1 が自身に依存しています。どれか 1 本を外してください</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>unknown node %1; %2</source>
<translation>ノード %1 は不明です。%2</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the node has no type; give it one, such as 'node: slope'</source>
<translation>ノードに種類がありません。'node: slope' のように指定してください</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 cannot name a node; use a small letter, and then small letters, digits or _</source>
<translation>%1 はノード名に使えません。英小文字で始め、英小文字、数字、_ を続けてください</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 is not a link; name a node, or a node and its output, such as ground.height</source>
<translation>%1 はリンクではありません。ノード名か、ground.height のようにノードとその出力を指定してください</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the input %1 takes one link; join several with a multi_math node</source>
<translation>入力 %1 につなげるリンクは 1 本です。複数ある場合は multi_math ノードでまとめてください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>this is not a Coppice cache, or its first bytes are damaged; bake it again</source>
<translation>Coppice のキャッシュではないか、先頭のバイトが破損しています。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is from another version of Coppice; bake it again</source>
<translation>別のバージョンの Coppice のキャッシュです。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is cut short; bake it again</source>
<translation>キャッシュが途中で切れています。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, with bytes after its end; bake it again</source>
<translation>キャッシュが破損しており、末尾に余分なバイトがあります。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, and a checksum does not match; bake it again</source>
<translation>キャッシュが破損しており、チェックサムが一致しません。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, and holds impossible values; bake it again</source>
<translation>キャッシュが破損しており、ありえない値が含まれています。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>cannot read the file</source>
<translation>ファイルを読み込めません</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>%1, sector %2</source>
<translation>%1、セクター %2</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is stale, since the forest or its files have changed; bake it again</source>
<translation>森かそのファイルが変更されたため、キャッシュが古くなっています。ベイクし直してください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache holds only %1 of %2 sectors; bake it whole</source>
<translation>キャッシュには全 %2 セクター中 %1 セクターしかありません。全体をベイクしてください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the parts lack %1 of %2 sectors; bake these with --sector and add them: %3</source>
<translation>分割キャッシュには全 %2 セクター中 %1 セクターが足りません。次のセクターを --sector でベイクして追加してください: %3</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>its models, tints or physics differ from those of %1; bake all parts from one file, and leave them where they were baked</source>
<translation>モデル、色合い、物理のいずれかが %1 と異なります。分割キャッシュはすべて同じファイルからベイクし、ベイクした場所から動かさないでください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>it is of another forest than %1, or of another state of it; bake all parts from one file, with the same options</source>
<translation>%1 とは別の森か、同じ森の別の状態のものです。分割キャッシュはすべて同じファイルから同じオプションでベイクしてください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>another part has other plants in sector %1; bake all parts with one version of Coppice</source>
<translation>別の分割キャッシュでは、セクター %1 の植物が異なります。すべて同じバージョンの Coppice でベイクしてください</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the forest is too dense to show whole, and is thinned to %1 of its %2 plants</source>
<translation>森は密度が高くすべては表示できないため、%2 本中 %1 本に間引きます</translation>
</message>
<message>
<location filename="../core/project/placements/props_format.cpp" />
<source>a plant of sector %1,%2 is past a cache's limit of 2,000 km from the origin; check the terrain's heights</source>
<translation>セクター %1,%2 の植物が、キャッシュの上限である原点から 2,000 km を超えています。地形の高さを確認してください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>this is not a colour; write Srgba((red: 0.1, green: 0.3, blue: 0.1, alpha: 1.0))</source>
<translation>これは色ではありません。Srgba((red: 0.1, green: 0.3, blue: 0.1, alpha: 1.0)) の形で書いてください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a number</source>
<translation>%1 は数値ではありません</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a choice here; %2</source>
<translation>%1 はここでは選べません。%2</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a record; put fields in brackets, as (height: 8.0)</source>
<translation>%1 はレコードではありません。(height: 8.0) のように、フィールドをかっこで囲んでください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 has no field name; write decimals with a point</source>
<translation>%1 にフィールド名がありません。小数点はピリオドで書いてください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a field here; %2</source>
<translation>%1 はここで使えるフィールドではありません。%2</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is given twice; remove one</source>
<translation>%1 が 2 回指定されています。一方を削除してください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the same kind of tree grows, but not the same individual</source>
<translation>同じ種類の木になりますが、同じ個体にはなりません</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>each large leaf became a card that shows a sprig of small ones</source>
<translation>大きな葉はそれぞれ、小さな葉の付いた小枝のカードになりました</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; Coppice has no hulls, prisms or undergrowth</source>
<translation>省きました。Coppice にはハル、プリズム、下草がありません</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>matched on average; each branch is as thick as its load needs</source>
<translation>平均で合わせました。各枝は荷重に必要な太さになります</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the sides of wood always follow its radius; see Roundness</source>
<translation>木部の側面数は常に半径に従います。「丸み」を参照してください</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>became gnarl, rise, sag, angle and smoothing of about the same strength</source>
<translation>ほぼ同じ強さのうねり、反り上がり、たわみ、角度、スムージングになりました</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>a broken branch leaves a short stub</source>
<translation>折れた枝は短い付け根を残します</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>wood may reach the ground, but never goes under it</source>
<translation>木部は地面に届くことはありますが、地中には入りません</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>forks and leaves are placed by part, not by radius or height</source>
<translation>分岐と葉は、半径や高さではなくパーツごとに配置されます</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the nearest of Coppice's painted leaves and barks stands in for the scan</source>
<translation>スキャンは、Coppice が描画する葉や樹皮のうち最も近いもので代用します</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>young bark gives way to old at one radius between the two</source>
<translation>若い樹皮は、2 つの間のある半径で古い樹皮に切り替わります</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; there is no such setting</source>
<translation>省きました。該当する設定がありません</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; age runs from 0 to 1, and the schedule follows the shape</source>
<translation>省きました。樹齢は 0～1 で、成長の進み方は形状に従います</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>%1 is not a point; write x, y and z with decimal points, and a comma before the next, such as "0 0.2 0, 0.1 0.4 0"</source>
<translation>%1 は点ではありません。"0 0.2 0, 0.1 0.4 0" のように x、y、z を書き（小数点はピリオド）、次の点とはカンマで区切ってください</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>a drawn branch needs a 'stroke', and an id that ends in d and a number, such as trunk:0/limbs:d0</source>
<translation>描いた枝には 'stroke' と、trunk:0/limbs:d0 のように d と番号で終わる ID が必要です</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>a sprout needs a 'stroke' of its place and its direction, and an id such as limbs:s0</source>
<translation>芽吹きには、位置と方向の 'stroke' と、limbs:s0 のような ID が必要です</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>this is not a saved path plant, which has 'max_lev' and 'html'</source>
<translation>これは保存されたパス植物ではありません。パス植物には 'max_lev' と 'html' があります</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the field %1 is missing; save the plant from its tool again</source>
<translation>フィールド %1 がありません。元のツールで植物を保存し直してください</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1 needs %2 numbers</source>
<translation>%1 には数値が %2 個必要です</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>lower %1</source>
<translation>%1 を下げてください</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1; the part has plain cylinders until its script is mended</source>
<translation>%1。スクリプトを修正するまで、このパーツは単純な円柱になります</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1: gravity leaves an exactly vertical segment as long as it is, where the tool shortens it</source>
<translation>%1: 完全に垂直なセグメントは重力で長さが変わりません (元のツールでは短くなります)</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1: its animation loops after %2 frames</source>
<translation>%1: アニメーションは %2 フレームでループします</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1; the animation is switched off until its script is mended</source>
<translation>%1。スクリプトを直すまでアニメーションはオフです</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the file has no random state, so this is one individual of many</source>
<translation>ファイルに乱数状態がないため、これは数ある個体の 1 つです</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the colours of the background, the ground and the lights are left out</source>
<translation>背景、地面、ライトの色は省かれます</translation>
</message>
<message>
<location filename="../core/project/plants/plant_files.cpp" />
<source>%1 is neither a file nor a preset; %2</source>
<translation>%1 はファイルでもプリセットでもありません。%2</translation>
</message>
<message>
<location filename="../core/project/plants/plant_files.cpp" />
<source>the file could not be opened again: %1</source>
<translation>このファイルは再び開けなくなります: %1</translation>
</message>
<message>
<location filename="../core/project/plants/shaper_models.cpp" />
<source>the model has no triangles</source>
<translation>モデルに三角形がありません</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>this is not a Coppice plant; a .tree file begins with 'format: 2'</source>
<translation>Coppice の植物ではありません。.tree ファイルは 'format: 2' で始まります</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the file has no 'parts', and may have been cut short; write 'parts: {}' for a plant that has none</source>
<translation>'parts' がなく、ファイルが途中で切れている可能性があります。パーツのない植物には 'parts: {}' と書いてください</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>%1 is not a point; write two numbers with decimal points, such as [50, 12.5]</source>
<translation>%1 は点ではありません。[50, 12.5] のように、2 つの数値（小数点はピリオド）を書いてください</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>a list of 1 to %1 outlines is expected here; begin each with '- path:'</source>
<translation>ここには 1～%1 個の輪郭のリストが必要です。それぞれを '- path:' で始めてください</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the material %1 has no 'kind'; write bark, foliage or surface</source>
<translation>マテリアル %1 に 'kind' がありません。bark、foliage、surface のいずれかを書いてください</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the part %1 is its own ancestor; give it another parent</source>
<translation>パーツ %1 が自身の祖先になっています。別の親を指定してください</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the parent %1 is not a part; %2</source>
<translation>親 %1 はパーツではありません。%2</translation>
</message>
<message>
<location filename="../core/project/plants/user_presets.cpp" />
<source>the preset has no name; give it one</source>
<translation>プリセットに名前がありません。名前を付けてください</translation>
</message>
<message>
<location filename="../core/project/plants/user_presets.cpp" />
<source>%1 is a built-in preset; choose another name</source>
<translation>%1 は組み込みのプリセットです。別の名前にしてください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>format %1 is newer than this Coppice, which reads up to %2; update Coppice</source>
<translation>フォーマット %1 は、この Coppice が読める %2 より新しいものです。Coppice を更新してください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>settings are expected here; write each as an indented 'key: value' line, or {} for none</source>
<translation>ここには設定が必要です。インデントした 'key: value' の行で書くか、設定がなければ {} と書いてください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>unknown key %1; %2</source>
<translation>キー %1 は不明です。%2</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>the key %1 repeats line %2; keep one of them</source>
<translation>キー %1 が %2 行目と重複しています。一方だけ残してください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 needs a list; begin each entry with '- ', or leave the key out</source>
<translation>%1 にはリストが必要です。各項目を '- ' で始めるか、キーを省いてください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 must be text; put it in quotes</source>
<translation>%1 はテキストである必要があります。引用符で囲んでください</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 has no value; write one, such as %2</source>
<translation>%1 に値がありません。%2 などの値を書いてください</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be two whole numbers from 2 to the limit of %2</source>
<translation>%1 は 2 から上限の %2 までの整数 2 つにしてください</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be a whole number from 1 to %2 that divides the dimensions</source>
<translation>%1 は寸法を割り切れる 1 から %2 の整数にしてください</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be a number from 0 to %2</source>
<translation>%1 は 0 から %2 の数値にしてください</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>it has %1 by %2 samples, and the config gives a chunk %3 by %4</source>
<translation>サンプル数は %1 × %2 ですが、設定ファイルのチャンクは %3 × %4 です</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1; chunk %2 is left as a hole</source>
<translation>%1。チャンク %2 は穴のままになります</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1; chunk %2 takes the first ground</source>
<translation>%1。チャンク %2 には最初の地表を使います</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>no chunk can be read: %1</source>
<translation>読み込めるチャンクがありません: %1</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>more chunks cannot be read: %1</source>
<translation>他にも読み込めないチャンクがあります: %1</translation>
</message>
<message>
<location filename="../core/project/terrain/heightmap.cpp" />
<source>it has %1 by %2 samples, and a terrain has from 2 to the limit of %3 a side</source>
<translation>サンプル数は %1 × %2 ですが、地形の一辺は 2 から上限の %3 までです</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>this is not valid JSON (%1); mend it, or give the heightmap's columns</source>
<translation>正しい JSON ではありません (%1)。修正するか、ハイトマップの列数を指定してください</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its %1 bytes are not the %2 by %3 samples of %4 bits that %5 gives</source>
<translation>サイズ %1 バイトは、%5 が示す %4 ビットの %2 × %3 サンプルと一致しません</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>%1 by %2 samples of %3 bits take %4</source>
<translation>%3 ビットの %1 × %2 サンプルなら %4 バイト</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size, %1 bytes, makes no whole rows (%2); check the columns, or export it again</source>
<translation>サイズ %1 バイトでは行が割り切れません（%2）。列数を確認するか、エクスポートし直してください</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size, %1 bytes, makes no square (%2); give the columns if it is oblong, or export it again</source>
<translation>サイズ %1 バイトでは正方形になりません（%2）。長方形なら列数を指定するか、エクスポートし直してください</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size fits %1 by %1 samples, but it looks like %2 by %3; give its columns in terrain.columns</source>
<translation>サイズは %1 × %1 サンプルに合いますが、%2 × %3 に見えます。terrain.columns で列数を指定してください</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>the heightmap is missing</source>
<translation>ハイトマップがありません</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>the file ends before its %1 heights, and may have been cut short</source>
<translation>%1 個の高さがそろう前にファイルが終わっています。途中で切れている可能性があります</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>there are more than the %1 heights that ncols and nrows give</source>
<translation>ncols と nrows が示す %1 個より多くの高さがあります</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>this is not an Esri grid, which begins with ncols, nrows and cellsize</source>
<translation>ncols、nrows、cellsize で始まる Esri グリッドではありません</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>its size makes no square of 16-bit heights; it may have been cut short, or still be zipped</source>
<translation>サイズが 16 ビットの高さの正方形になりません。途中で切れているか、圧縮されたままの可能性があります</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>its size on the ground follows from its name; name it as it came, such as N46E007.hgt</source>
<translation>地上での大きさはファイル名で決まります。N46E007.hgt のような元の名前にしてください</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_images.cpp" />
<source>this format changes a splat map's indices; save it as a PNG</source>
<translation>この形式ではスプラットマップのインデックスが変わってしまいます。PNG で保存してください</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_images.cpp" />
<source>this looks like a map of weights, and not of indices; say which it holds in terrain.splat_type</source>
<translation>インデックスではなくウェイトのマップに見えます。terrain.splat_type でどちらかを指定してください</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_reader.cpp" />
<source>the crop leaves nothing; cut off less</source>
<translation>切り取ると何も残りません。切り取る量を減らしてください</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_reader.cpp" />
<source>no sample holds a height</source>
<translation>高さを持つサンプルがありません</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_writer.cpp" />
<source>heights are written as .png, .tif, .r16, .raw or .r32</source>
<translation>ハイトマップは .png、.tif、.r16、.raw、.r32 のいずれかで書き出します</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_writer.cpp" />
<source>a splat map is written as .png</source>
<translation>スプラットマップは .png で書き出します</translation>
</message>
<message>
<location filename="../core/terrain/texture/ground_textures.cpp" />
<source>the stack's %1 textures pass the limit of %2</source>
<translation>連結テクスチャの枚数 %1 が上限の %2 を超えています</translation>
</message>
<message>
<location filename="../core/terrain/texture/ground_textures.cpp" />
<source>the stack's %1 by %2 pixels do not divide into its textures; give their count</source>
<translation>連結テクスチャの %1 × %2 ピクセルを各テクスチャに分割できません。枚数を指定してください</translation>
</message>
<message>
<location filename="../core/terrain/waters.cpp" />
<source>the river %1 is drawn uphill, from %2 m to %3 m, so it runs from its last point to its first; reverse it</source>
<translation>川 %1 は %2 m から %3 m へ上り向きに描かれているため、最後の点から最初の点へ流れます。向きを反転してください</translation>
</message>
<message>
<location filename="../core/terrain/waters.cpp" />
<source>the river %1 meets rising ground, and cuts %2 m deep at %3,%4 to keep running downhill; move its points into the valley</source>
<translation>川 %1 は上り勾配に当たり、下り続けるために %3,%4 で %2 m の深さまで削ります。点を谷へ移してください</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Spring</source>
<translation>春</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Summer</source>
<translation>夏</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Autumn</source>
<translation>秋</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Winter</source>
<translation>冬</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>%1 is neither a season nor a fraction of the year; %2</source>
<translation>%1 は季節でも一年の中の割合でもありません。%2</translation>
</message>
<message>
<location filename="../nodes/curve_field.cpp" />
<source>Change the Curve</source>
<translation>カーブを変更</translation>
</message>
<message>
<location filename="../nodes/curve_field.cpp" />
<source>A curve has %1 points at most</source>
<translation>カーブの点は最大 %1 個です</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Name the mask first</source>
<translation>先にマスクに名前を付けてください</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>A curve needs one point at least</source>
<translation>カーブには点が 1 つ以上必要です</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Remove a Point</source>
<translation>点を削除</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Choose an Image…</source>
<translation>画像を選択…</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Any</source>
<translation>すべて</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Type a Name…</source>
<translation>名前を入力…</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Rename a Frame</source>
<translation>フレーム名を変更</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Rename a Node</source>
<translation>ノード名を変更</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Add %1</source>
<translation>%1を追加</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Paste Nodes</source>
<translation>ノードを貼り付け</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Mute Nodes</source>
<translation>ノードをミュート</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Unmute Nodes</source>
<translation>ノードのミュートを解除</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Frame</source>
<translation>フレーム</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Frame Nodes</source>
<translation>ノードをフレームに入れる</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Arranging would take nodes out of their frames; delete the frames first</source>
<translation>整列するとノードがフレームから出てしまいます。先にフレームを削除してください</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Arrange Nodes</source>
<translation>ノードを整列</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>This node has no free input that takes the link</source>
<translation>このノードには、このリンクをつなげる空き入力がありません</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>This node has no output that suits the link</source>
<translation>このノードには、このリンクに合う出力がありません</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Link Nodes</source>
<translation>ノードをリンク</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Unlink Nodes</source>
<translation>ノードのリンクを解除</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Cut Links</source>
<translation>リンクを切断</translation>
</message>
<message>
<location filename="../nodes/node_canvas.cpp" />
<source>Node editor</source>
<translation>ノードエディター</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Where does this layer like to grow?</source>
<translation>このレイヤーはどんな場所に生えますか？</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Pick a start, or right-click to add a node.</source>
<translation>ひな形を選ぶか、右クリックでノードを追加してください。</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Add Node</source>
<translation>ノードを追加</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Shift+A</source>
<translation>Shift+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Search for a node to add (Shift+A)</source>
<translation>追加するノードを検索します（Shift+A）</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ready-made</source>
<translation>ひな形</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Node</source>
<translation>ノード</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+X</source>
<translation>Ctrl+X</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Cu&amp;t</source>
<translation>切り取り(&amp;T)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+C</source>
<translation>Ctrl+C</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+V</source>
<translation>Ctrl+V</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Shift+D</source>
<translation>Shift+D</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Duplicate Nodes</source>
<translation>ノードを複製</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>M&amp;ove</source>
<translation>移動(&amp;O)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Mute</source>
<translation>ミュート(&amp;M)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Put in a &amp;Frame</source>
<translation>フレームに入れる(&amp;F)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>A</source>
<translation>A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+A</source>
<translation>Ctrl+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Select &amp;All</source>
<translation>すべて選択(&amp;A)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Select None</source>
<translation>選択を解除(&amp;S)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Alt+A</source>
<translation>Alt+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>A&amp;rrange in Columns</source>
<translation>列に整列(&amp;R)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>.</source>
<translation>.</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Frame &amp;Selected</source>
<translation>選択対象にフォーカス(&amp;S)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Hide the Heat Map</source>
<translation>ヒートマップを隠す(&amp;H)</translation>
</message>
<message>
<location filename="../nodes/node_fields.cpp" />
<source>The value at which the chosen point lies.</source>
<translation>選択中の点がある位置の値です。</translation>
</message>
<message>
<location filename="../nodes/node_fields.cpp" />
<source>What the curve gives at the chosen point.</source>
<translation>選択中の点でのカーブの出力値です。</translation>
</message>
<message>
<location filename="../nodes/node_gestures.cpp" />
<source>Resize a Frame</source>
<translation>フレームのサイズを変更</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Click to add a point, and drag to move one. Type its X and Y below to go beyond the edges. On a Bezier curve, Ctrl+drag draws out a point's handles, and Shift moves one handle alone.</source>
<translation>クリックで点を追加し、ドラッグで移動します。枠の外に出すには、下の X と Y に入力します。ベジェカーブでは、Ctrl+ドラッグで点のハンドルを引き出し、Shift で片方のハンドルだけを動かします。</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Remove the chosen point</source>
<translation>選択中の点を削除します</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Paint this mask on the terrain</source>
<translation>このマスクを地形にペイントします</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Drag to change it, or click to type.</source>
<translation>ドラッグで変更、クリックで入力します。</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Lay this node over the terrain as a heat map (Ctrl+Shift+click for each output in turn)</source>
<translation>このノードをヒートマップとして地形に重ねます（Ctrl+Shift+クリックで出力を順に切り替え）</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>A vector.</source>
<translation>ベクトルです。</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Any number of numbers.</source>
<translation>任意の個数の数値です。</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>A number.</source>
<translation>数値です。</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>In some places this gives NaN, as the logarithm of a negative number does. No plant grows there.</source>
<translation>負の数の対数のように、場所によって NaN になります。そこには植物が生えません。</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>%1 (muted)</source>
<translation>%1（ミュート）</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>Gives NaN</source>
<translation>NaN を出力</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>Stops plants here</source>
<translation>ここで生育を阻止</translation>
</message>
<message>
<location filename="../nodes/node_search.cpp" />
<source>Search for a node</source>
<translation>ノードを検索</translation>
</message>
<message>
<location filename="../nodes/node_search.cpp" />
<source>No node matches.</source>
<translation>一致するノードはありません。</translation>
</message>
<message>
<location filename="../presets/biomes/beech-wood.biome" />
<source>Beech wood</source>
<translation>ブナ林</translation>
</message>
<message>
<location filename="../presets/biomes/boreal-forest.biome" />
<source>Boreal forest</source>
<translation>北方林</translation>
</message>
<message>
<location filename="../presets/biomes/desert.biome" />
<source>Desert</source>
<translation>砂漠</translation>
</message>
<message>
<location filename="../presets/biomes/maquis.biome" />
<source>Maquis</source>
<translation>マキー</translation>
</message>
<message>
<location filename="../presets/biomes/mountain-wood.biome" />
<source>Mountain wood</source>
<translation>山地林</translation>
</message>
<message>
<location filename="../presets/biomes/oak-wood.biome" />
<source>Oak wood</source>
<translation>ナラ林</translation>
</message>
<message>
<location filename="../presets/biomes/rainforest.biome" />
<source>Rainforest</source>
<translation>熱帯雨林</translation>
</message>
<message>
<location filename="../presets/biomes/river-meadow.biome" />
<source>River meadow</source>
<translation>河畔の草地</translation>
</message>
<message>
<location filename="../presets/biomes/savanna.biome" />
<source>Savanna</source>
<translation>サバンナ</translation>
</message>
<message>
<location filename="../presets/broadleaf/alder.tree" />
<source>Alder</source>
<translation>ハンノキ</translation>
</message>
<message>
<location filename="../presets/broadleaf/apple.tree" />
<source>Apple</source>
<translation>リンゴ</translation>
</message>
<message>
<location filename="../presets/broadleaf/ash.tree" />
<source>Ash</source>
<translation>トネリコ</translation>
</message>
<message>
<location filename="../presets/broadleaf/aspen.tree" />
<source>Aspen</source>
<translation>ヤマナラシ</translation>
</message>
<message>
<location filename="../presets/broadleaf/beech.tree" />
<source>Beech</source>
<translation>ブナ</translation>
</message>
<message>
<location filename="../presets/broadleaf/birch.tree" />
<source>Birch</source>
<translation>シラカバ</translation>
</message>
<message>
<location filename="../presets/broadleaf/cherry.tree" />
<source>Cherry</source>
<translation>サクラ</translation>
</message>
<message>
<location filename="../presets/broadleaf/chestnut.tree" />
<source>Chestnut</source>
<translation>クリ</translation>
</message>
<message>
<location filename="../presets/broadleaf/coastal-tree.tree" />
<source>Coastal tree</source>
<translation>海岸の木</translation>
</message>
<message>
<location filename="../presets/broadleaf/dead-tree.tree" />
<source>Dead tree</source>
<translation>枯れ木</translation>
</message>
<message>
<location filename="../presets/broadleaf/eucalyptus.tree" />
<source>Eucalyptus</source>
<translation>ユーカリ</translation>
</message>
<message>
<location filename="../presets/broadleaf/hawthorn.tree" />
<source>Hawthorn</source>
<translation>サンザシ</translation>
</message>
<message>
<location filename="../presets/broadleaf/hazel.tree" />
<source>Hazel</source>
<translation>ハシバミ</translation>
</message>
<message>
<location filename="../presets/broadleaf/holly.tree" />
<source>Holly</source>
<translation>セイヨウヒイラギ</translation>
</message>
<message>
<location filename="../presets/broadleaf/japanese-maple.tree" />
<source>Japanese maple</source>
<translation>イロハモミジ</translation>
</message>
<message>
<location filename="../presets/broadleaf/linden.tree" />
<source>Linden</source>
<translation>シナノキ</translation>
</message>
<message>
<location filename="../presets/broadleaf/maple.tree" />
<source>Maple</source>
<translation>カエデ</translation>
</message>
<message>
<location filename="../presets/broadleaf/oak.tree" />
<source>Oak</source>
<translation>オーク</translation>
</message>
<message>
<location filename="../presets/broadleaf/olive.tree" />
<source>Olive</source>
<translation>オリーブ</translation>
</message>
<message>
<location filename="../presets/broadleaf/plane-tree.tree" />
<source>Plane tree</source>
<translation>プラタナス</translation>
</message>
<message>
<location filename="../presets/broadleaf/poplar.tree" />
<source>Poplar</source>
<translation>ポプラ</translation>
</message>
<message>
<location filename="../presets/broadleaf/rowan.tree" />
<source>Rowan</source>
<translation>ナナカマド</translation>
</message>
<message>
<location filename="../presets/broadleaf/willow.tree" />
<source>Willow</source>
<translation>ヤナギ</translation>
</message>
<message>
<location filename="../presets/conifer/cedar.tree" />
<source>Cedar</source>
<translation>レバノンスギ</translation>
</message>
<message>
<location filename="../presets/conifer/cypress.tree" />
<source>Cypress</source>
<translation>イトスギ</translation>
</message>
<message>
<location filename="../presets/conifer/fir.tree" />
<source>Fir</source>
<translation>モミ</translation>
</message>
<message>
<location filename="../presets/conifer/juniper.tree" />
<source>Juniper</source>
<translation>ネズ</translation>
</message>
<message>
<location filename="../presets/conifer/larch.tree" />
<source>Larch</source>
<translation>カラマツ</translation>
</message>
<message>
<location filename="../presets/conifer/pine.tree" />
<source>Pine</source>
<translation>マツ</translation>
</message>
<message>
<location filename="../presets/conifer/redwood.tree" />
<source>Redwood</source>
<translation>セコイア</translation>
</message>
<message>
<location filename="../presets/conifer/spruce.tree" />
<source>Spruce</source>
<translation>トウヒ</translation>
</message>
<message>
<location filename="../presets/conifer/umbrella-pine.tree" />
<source>Umbrella pine</source>
<translation>カサマツ</translation>
</message>
<message>
<location filename="../presets/examples/arching-tree.tree" />
<source>Arching tree</source>
<translation>アーチ状の木</translation>
</message>
<message>
<location filename="../presets/examples/clipped-hedge.tree" />
<source>Clipped hedge</source>
<translation>刈り込んだ生け垣</translation>
</message>
<message>
<location filename="../presets/exotic/acacia.tree" />
<source>Acacia</source>
<translation>アカシア</translation>
</message>
<message>
<location filename="../presets/exotic/bamboo.tree" />
<source>Bamboo</source>
<translation>タケ</translation>
</message>
<message>
<location filename="../presets/exotic/banana.tree" />
<source>Banana</source>
<translation>バナナ</translation>
</message>
<message>
<location filename="../presets/exotic/baobab.tree" />
<source>Baobab</source>
<translation>バオバブ</translation>
</message>
<message>
<location filename="../presets/exotic/date-palm.tree" />
<source>Date palm</source>
<translation>ナツメヤシ</translation>
</message>
<message>
<location filename="../presets/exotic/dragon-tree.tree" />
<source>Dragon tree</source>
<translation>リュウケツジュ</translation>
</message>
<message>
<location filename="../presets/exotic/palm.tree" />
<source>Palm</source>
<translation>ヤシ</translation>
</message>
<message>
<location filename="../presets/exotic/saguaro.tree" />
<source>Saguaro</source>
<translation>ベンケイチュウ</translation>
</message>
<message>
<location filename="../presets/exotic/tree-fern.tree" />
<source>Tree fern</source>
<translation>木生シダ</translation>
</message>
<message>
<location filename="../presets/fantasy/cartoon-fir.tree" />
<source>Cartoon fir</source>
<translation>漫画風のモミ</translation>
</message>
<message>
<location filename="../presets/fantasy/fountain.tree" />
<source>Fountain</source>
<translation>噴水</translation>
</message>
<message>
<location filename="../presets/floor/bilberry.tree" />
<source>Bilberry</source>
<translation>ビルベリー</translation>
</message>
<message>
<location filename="../presets/floor/bluebell.tree" />
<source>Bluebell</source>
<translation>ブルーベル</translation>
</message>
<message>
<location filename="../presets/floor/bramble.tree" />
<source>Bramble</source>
<translation>キイチゴ</translation>
</message>
<message>
<location filename="../presets/floor/clover.tree" />
<source>Clover</source>
<translation>クローバー</translation>
</message>
<message>
<location filename="../presets/floor/dandelion.tree" />
<source>Dandelion</source>
<translation>タンポポ</translation>
</message>
<message>
<location filename="../presets/floor/grass-card.tree" />
<source>Grass card</source>
<translation>草のカード</translation>
</message>
<message>
<location filename="../presets/floor/heather.tree" />
<source>Heather</source>
<translation>ヒース</translation>
</message>
<message>
<location filename="../presets/floor/meadow-grass.tree" />
<source>Meadow grass</source>
<translation>草原の草</translation>
</message>
<message>
<location filename="../presets/floor/moss-patch.tree" />
<source>Moss patch</source>
<translation>コケの群落</translation>
</message>
<message>
<location filename="../presets/floor/nettle.tree" />
<source>Nettle</source>
<translation>イラクサ</translation>
</message>
<message>
<location filename="../presets/floor/reed.tree" />
<source>Reed</source>
<translation>ヨシ</translation>
</message>
<message>
<location filename="../presets/floor/water-lily.tree" />
<source>Water lily</source>
<translation>スイレン</translation>
</message>
<message>
<location filename="../presets/flowers/cactus.tree" />
<source>Cactus</source>
<translation>サボテン</translation>
</message>
<message>
<location filename="../presets/flowers/daisy.tree" />
<source>Daisy</source>
<translation>ヒナギク</translation>
</message>
<message>
<location filename="../presets/flowers/fern.tree" />
<source>Fern</source>
<translation>シダ</translation>
</message>
<message>
<location filename="../presets/flowers/fly-agaric.tree" />
<source>Fly agaric</source>
<translation>ベニテングタケ</translation>
</message>
<message>
<location filename="../presets/flowers/forget-me-not.tree" />
<source>Forget me not</source>
<translation>ワスレナグサ</translation>
</message>
<message>
<location filename="../presets/flowers/lotus.tree" />
<source>Lotus</source>
<translation>ハス</translation>
</message>
<message>
<location filename="../presets/flowers/rose.tree" />
<source>Rose</source>
<translation>バラ</translation>
</message>
<message>
<location filename="../presets/forest/alpine.forest" />
<source>Alpine</source>
<translation>高山</translation>
</message>
<message>
<location filename="../presets/forest/mixed-wood.forest" />
<source>Mixed wood</source>
<translation>混交林</translation>
</message>
<message>
<location filename="../presets/forest/orchard.forest" />
<source>Orchard</source>
<translation>果樹園</translation>
</message>
<message>
<location filename="../presets/forest/scenery/bracken.tree" />
<source>Bracken</source>
<translation>ワラビ</translation>
</message>
<message>
<location filename="../presets/forest/scenery/cottage.tree" />
<source>Cottage</source>
<translation>小屋</translation>
</message>
<message>
<location filename="../presets/forest/scenery/dead-leaves.tree" />
<source>Dead leaves</source>
<translation>落ち葉</translation>
</message>
<message>
<location filename="../presets/forest/scenery/sapling.tree" />
<source>Sapling</source>
<translation>若木</translation>
</message>
<message>
<location filename="../presets/forest/scenery/sward.tree" />
<source>Sward</source>
<translation>草地</translation>
</message>
<message>
<location filename="../presets/forest/village.forest" />
<source>Village</source>
<translation>村</translation>
</message>
<message>
<location filename="../presets/ground/boulder.tree" />
<source>Boulder</source>
<translation>大岩</translation>
</message>
<message>
<location filename="../presets/ground/dead-branch.tree" />
<source>Dead branch</source>
<translation>落ちた枝</translation>
</message>
<message>
<location filename="../presets/ground/fallen-log.tree" />
<source>Fallen log</source>
<translation>倒木</translation>
</message>
<message>
<location filename="../presets/ground/old-stump.tree" />
<source>Old stump</source>
<translation>古い切り株</translation>
</message>
<message>
<location filename="../presets/ground/stones.tree" />
<source>Stones</source>
<translation>石</translation>
</message>
<message>
<location filename="../presets/hero/ancient-oak.tree" />
<source>Ancient oak</source>
<translation>オークの古木</translation>
</message>
<message>
<location filename="../presets/hero/ivy-wall.tree" />
<source>Ivy wall</source>
<translation>ツタの壁</translation>
</message>
<message>
<location filename="../presets/hero/lightning-pine.tree" />
<source>Lightning pine</source>
<translation>落雷を受けたマツ</translation>
</message>
<message>
<location filename="../presets/hero/mangrove.tree" />
<source>Mangrove</source>
<translation>マングローブ</translation>
</message>
<message>
<location filename="../presets/small/bonsai.tree" />
<source>Bonsai</source>
<translation>盆栽</translation>
</message>
<message>
<location filename="../presets/small/shrub.tree" />
<source>Shrub</source>
<translation>低木</translation>
</message>
<message>
<location filename="../presets/stylised/faceted-pine.tree" />
<source>Faceted pine</source>
<translation>ローポリの針葉樹</translation>
</message>
<message>
<location filename="../presets/stylised/faceted-tree.tree" />
<source>Faceted tree</source>
<translation>ローポリの木</translation>
</message>
<message>
<location filename="../presets/stylised/fluffy-tree.tree" />
<source>Fluffy tree</source>
<translation>ふわふわの木</translation>
</message>
<message>
<location filename="../render/device_errors.h" />
<source>Pictures need a Vulkan 1.3 device (%1). Update the graphics driver, or install Mesa's software device (mesa-vulkan-drivers on Debian). Editing and exporting work without one.</source>
<translation>画像の描画には Vulkan 1.3 対応デバイスが必要です（%1）。グラフィックスドライバーを更新するか、Mesa のソフトウェアデバイス（Debian では mesa-vulkan-drivers）をインストールしてください。編集とエクスポートはデバイスなしでも行えます。</translation>
</message>
<message>
<location filename="../render/devices.cpp" />
<source>no device is named %1; this machine has %2</source>
<translation>%1 という名前のデバイスはありません。このマシンにあるのは %2 です</translation>
</message>
<message>
<location filename="../render/gpu/allocator.cpp" />
<source>the graphics device is out of memory</source>
<translation>グラフィックスデバイスのメモリが足りません</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>its driver has Vulkan %1.%2, and 1.3 is needed; update the driver</source>
<translation>ドライバーは Vulkan %1.%2 ですが、1.3 が必要です。ドライバーを更新してください</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>it computes, but cannot draw</source>
<translation>計算はできますが、描画はできません</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>no device supports Vulkan 1.3</source>
<translation>Vulkan 1.3 に対応するデバイスがありません</translation>
</message>
<message>
<location filename="../render/gpu/handle.cpp" />
<source>%1 failed with Vulkan error %2</source>
<translation>%1 が Vulkan エラー %2 で失敗しました</translation>
</message>
<message>
<location filename="../render/gpu/shared_device.cpp" />
<source>drawing in software, which is slow, and not on %1</source>
<translation>低速なソフトウェア描画を使用しています。使用していないデバイス: %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>cannot draw the plant: %1</source>
<translation>植物を描画できません: %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>cannot draw the forest: %1</source>
<translation>森を描画できません: %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>the picture is too large; this device's limit is %1 pixels a side</source>
<translation>画像が大きすぎます。このデバイスの上限は一辺 %1 ピクセルです</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/cypress-spray.svg" />
<source>Cypress spray</source>
<translation>イトスギの枝葉</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/elm.svg" />
<source>Elm</source>
<translation>ニレ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/fig.svg" />
<source>Fig</source>
<translation>イチジク</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/fir-needle.svg" />
<source>Fir needle</source>
<translation>モミの針葉</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/ginkgo.svg" />
<source>Ginkgo</source>
<translation>イチョウ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/horse-chestnut.svg" />
<source>Horse chestnut</source>
<translation>セイヨウトチノキ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/ivy.svg" />
<source>Ivy</source>
<translation>キヅタ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/laurel.svg" />
<source>Laurel</source>
<translation>ゲッケイジュ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/lime.svg" />
<source>Lime</source>
<translation>シナノキ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/locust.svg" />
<source>Locust</source>
<translation>ニセアカシア</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/magnolia.svg" />
<source>Magnolia</source>
<translation>モクレン</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/monstera.svg" />
<source>Monstera</source>
<translation>モンステラ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/palm-frond.svg" />
<source>Palm frond</source>
<translation>ヤシの葉</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/pine-needles.svg" />
<source>Pine needles</source>
<translation>マツの針葉</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/plane.svg" />
<source>Plane</source>
<translation>プラタナス</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/red-oak.svg" />
<source>Red oak</source>
<translation>アカガシワ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/sweetgum.svg" />
<source>Sweetgum</source>
<translation>モミジバフウ</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/sword.svg" />
<source>Sword</source>
<translation>剣形</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/tulip-tree.svg" />
<source>Tulip tree</source>
<translation>ユリノキ</translation>
</message>
<message>
<location filename="../resources/outlines/petals/apple-petal.svg" />
<source>Apple petal</source>
<translation>リンゴの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/cherry-petal.svg" />
<source>Cherry petal</source>
<translation>サクラの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/daisy-petal.svg" />
<source>Daisy petal</source>
<translation>ヒナギクの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/lily-petal.svg" />
<source>Lily petal</source>
<translation>ユリの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/lotus-petal.svg" />
<source>Lotus petal</source>
<translation>ハスの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/pink-petal.svg" />
<source>Pink petal</source>
<translation>ナデシコの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/rose-petal.svg" />
<source>Rose petal</source>
<translation>バラの花びら</translation>
</message>
<message>
<location filename="../resources/outlines/petals/tulip-petal.svg" />
<source>Tulip petal</source>
<translation>チューリップの花びら</translation>
</message>
</context>
</TS>
