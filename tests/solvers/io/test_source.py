import pytest

from solvers.io.source import Source


def create_table(names):
    return "name,x,y\n" + "".join(f"{name},{index}.5,7\n" for index, name in enumerate(names.split(",")))


@pytest.mark.parametrize("repeat_count", [1, 2000])
@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Köln,München,Düsseldorf,Lübeck", "cp1252"),
        ("Orléans,Besançon,Saint-Étienne,Sète", "cp1252"),
        ("Łódź,Kraków,Wrocław,Poznań", "cp1250"),
        ("Plzeň,Děčín,Třebíč,Kroměříž", "cp1250"),
        ("Тверь,Москва,Казань", "cp1251"),
        ("Eskişehir,Diyarbakır,Muğla", "cp1254"),
        ("北京,上海,广州,深圳", "gbk"),
        ("北京,上海,广州,深圳,𠮷林", "gb18030"),
        ("Tromsø,Bodø,Oslo", "cp1252"),
        ("臺北,高雄,新竹,花蓮", "big5"),
        ("東京,大阪,名古屋,札幌", "shift_jis"),
        ("東京,Łódź", "utf-8"),
        ("東京,Łódź", "utf-16"),
        ("東京,Łódź", "utf-16-le"),
    ],
)
def test_detects_encoding(names, encoding, repeat_count):
    text = create_table(",".join([names] * repeat_count))
    assert Source("a.csv", text.encode(encoding)).text == text
