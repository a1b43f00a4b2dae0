### Model-translated from ../en/links.ftl, which has the notes.

no-such-puzzle = パズルがありません
check-the-address = アドレスを確認してください
link-mistake = このリンクには誤りがあります。送った人に伝えてください。
link-unknown-name = 「{ $name }」は使えません。使えるのは { $names } です。
link-twice = 「{ $name }」が2回指定されています。
link-missing = 「{ $name }」がありません。
link-no-puzzle = 「puzzle」が含まれていません。
link-not-json = 「puzzle」が途中で切れているか、JSONではありません。
link-before-hash = 「{ $name }」は #/water-sort/daily?code=my-site のように末尾に付けます。
link-no-section = #/ の後には stall、water-sort、jugs、hypercups のいずれかが続きます。
link-no-place = 「{ $section }/」の後には daily、daily/YYYY-MM-DD、make、custom?puzzle=JSON のいずれかが続きます。
link-no-order = その注文はメニューにありません。「{ $section }/」の後には1〜{ $most }の数、carnival、daily、daily/YYYY-MM-DD、make、custom のいずれかが続きます。
link-other-rules = ほかのルールは「{ $section }/custom?puzzle=JSON」で指定します。
link-beside-puzzle = 「{ $name }」は「puzzle」の中に入れてください。
link-out-of-range = 「{ $name }」は{ $least }〜{ $most }の整数にしてください。
link-generator = 「generator」は1か2にしてください。
link-carnival-generator = カーニバルでは「generator」を2にしてください。
link-sealed = 「sealed」は true か false にしてください。
link-time-zone = 「time_zone」は Asia/Tokyo のような名前にしてください。
