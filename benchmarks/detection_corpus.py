"""Generates tables whose encoding and separator are known, for benchmarks.detection."""

import csv
import io
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

# language: (encoding, header, names)
LANGUAGES = {
    "German": (
        "cp1252",
        "Ort,Breite,Länge",
        "Köln,München,Berlin,Düsseldorf,Hamburg,Nürnberg,Gießen,Bad Tölz,Bremen,Lübeck,Essen,Würzburg,Kiel,"
        "Saarbrücken,Frankfurt am Main,Göttingen",
    ),
    "French": (
        "cp1252",
        "Ville,Latitude,Longitude",
        "Paris,Orléans,Besançon,Nîmes,Lyon,Saint-Étienne,Angoulême,Le Havre,Béziers,Nice,Sète,Mâcon,Lille,"
        "Évry,L'Haÿ-les-Roses,Compiègne",
    ),
    "Spanish and Portuguese": (
        "cp1252",
        "Ciudad,Latitud,Longitud",
        "Málaga,Madrid,A Coruña,Córdoba,León,Sevilla,São Paulo,Logroño,Cádiz,Belém,Bilbao,Almería,Maceió,"
        "Porto,Guimarães,Bragança",
    ),
    "Nordic": (
        "cp1252",
        "Namn,Latitud,Longitud",
        "Malmö,Oslo,Tromsø,Århus,Göteborg,Bergen,Västerås,Umeå,København,Turku,Jyväskylä,Bodø,Næstved,Lund,"
        "Örebro,Ålesund",
    ),
    "Polish": (
        "cp1250",
        "Miasto,Szerokość,Długość",
        "Łódź,Kraków,Warszawa,Wrocław,Poznań,Gdańsk,Białystok,Częstochowa,Toruń,Lublin,Rzeszów,Płock,Elbląg,"
        "Świnoujście,Zielona Góra,Katowice",
    ),
    "Czech": (
        "cp1250",
        "Město,Šířka,Délka",
        "Praha,Brno,Plzeň,České Budějovice,Ústí nad Labem,Hradec Králové,Zlín,Havířov,Děčín,Třebíč,Ostrava,"
        "Přerov,Kroměříž,Tábor,Liberec,Příbram",
    ),
    "Russian": (
        "cp1251",
        "Город,Широта,Долгота",
        "Москва,Тверь,Казань,Самара,Нижний Новгород,Омск,Уфа,Пермь,Воронеж,Санкт-Петербург,Тула,Сочи,Рязань,"
        "Ярославль,Иркутск,Челябинск",
    ),
    "Turkish": (
        "cp1254",
        "Şehir,Enlem,Boylam",
        "İstanbul,Ankara,İzmir,Muğla,Şanlıurfa,Eskişehir,Diyarbakır,Çanakkale,Bursa,Elazığ,Aydın,Kütahya,"
        "Balıkesir,Konya,Tekirdağ,Uşak",
    ),
    "Simplified Chinese": (
        "gbk",
        "城市,纬度,经度",
        "北京,上海,广州,深圳,成都,武汉,西安,哈尔滨,乌鲁木齐,杭州,南京,重庆,长沙,沈阳,石家庄,厦门",
    ),
    "Traditional Chinese": (
        "cp950",
        "城市,緯度,經度",
        "臺北,高雄,臺中,臺南,新竹,基隆,嘉義,花蓮,宜蘭,桃園,彰化,屏東,苗栗,雲林,南投,澎湖",
    ),
    "Japanese": (
        "cp932",
        "都市,緯度,経度",
        "東京,大阪,名古屋,札幌,福岡,横浜,京都,神戸,さいたま,仙台,広島,つくば,千葉,金沢,那覇,鹿児島",
    ),
}
UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")
ROW_COUNTS = (3, 12, 300)
SEPARATOR_STYLES = {
    "comma": ",",
    "comma and space": ", ",
    "semicolon": ";",
    "tab": "\t",
    "bar": "|",
    "padded bar": " | ",
    "space": " ",
    "aligned": " ",
}
LAYOUTS = ("points", "names", "addresses", "polygons", "degrees", "jobs", "matrix", "triangle")
TITLES = ((), ("Deliveries",), ("Stops of week 12, by city", "Exported on 2026-03-01 08:30"))


@dataclass(frozen=True)
class Sample:
    group: str  # The row of the results table.
    text: str
    encoding: str = "utf-8"
    separator: str = ","


def iter_encoded_samples(seed: int) -> Iterator[Sample]:
    """Yield coordinate lists in each language's Windows encoding, and in the Unicode encodings."""
    rng = random.Random(seed)
    for (language, (encoding, header, names)), row_count in itertools.product(LANGUAGES.items(), ROW_COUNTS):
        for index in range(20):
            labels = itertools.islice(itertools.cycle(rng.sample(names.split(","), 16)), row_count)
            digits = rng.choice((0, 2, 5))
            rows = [
                f"{label},{rng.uniform(0, 60):.{digits}f},{rng.uniform(0, 60):.{digits}f}" for label in labels
            ]
            text = "\r\n".join([header if index % 2 else "name,x,y", *rows, ""]).replace(
                ",", rng.choice(",;\t")
            )
            yield Sample(f"{language}, {'3 rows' if row_count == 3 else 'longer'}", text, encoding)
            if index < len(UNICODE_ENCODINGS):
                yield Sample("UTF-8 and UTF-16", text, UNICODE_ENCODINGS[index])


def iter_separated_samples(seed: int) -> Iterator[Sample]:
    """Yield every combination of layout, separator, decimal mark, length and title."""
    rng = random.Random(seed)
    combinations = itertools.product(SEPARATOR_STYLES, ".,", LAYOUTS, ROW_COUNTS, TITLES, (False, True))
    for style, mark, layout, row_count, titles, has_header in combinations:
        header, *rows = _create_rows(rng, layout, row_count, mark)
        lines = _format_lines([header] * has_header + rows, style, quotes_all=rng.random() < 0.15)
        group = style.capitalize() + ", decimal commas" * (mark == ",")
        yield Sample(
            group, "\n".join([*titles, *lines, ""]), separator=SEPARATOR_STYLES[style].strip(" ") or " "
        )


def _create_rows(rng: random.Random, layout: str, row_count: int, mark: str) -> list[list[str]]:
    """Return a header and `row_count` rows. A matrix has at most 40."""
    names = rng.choice(list(LANGUAGES.values()))[2].split(",")
    digits = rng.choice((0, 1, 4) if mark == "." else (1, 2, 4))

    def create_number() -> str:
        return f"{rng.uniform(0, 120):.{digits}f}".replace(".", mark)

    def create_angle(letter: str) -> str:
        return f"{rng.randrange(60)}°{rng.randrange(60)}'{letter}"

    def create_polygon() -> str:
        vertices = (f"{rng.random():.4f} {rng.random():.4f}" for _ in range(rng.choice((4, 90))))
        return f"POLYGON (({', '.join(vertices)}))"

    if layout in ("matrix", "triangle"):
        size = min(row_count, 40)
        rows = [
            [create_number() for _ in range(size if layout == "matrix" else row + 1)] for row in range(size)
        ]
        return [[f"P{column}" for column in range(size)], *rows]
    header, create_row = {
        "points": ("x,y", lambda: [create_number(), create_number()]),
        "names": ("name,x,y", lambda: [rng.choice(names), create_number(), create_number()]),
        "polygons": (
            "name,x,y,outline",
            lambda: [rng.choice(names), create_number(), create_number(), create_polygon()],
        ),
        "degrees": ("name,lat,lon", lambda: [rng.choice(names), create_angle("N"), create_angle("E")]),
        "jobs": (
            "job,time,due",
            lambda: [f"Job {rng.randrange(99)}", create_number(), f"2026-03-{rng.randrange(10, 29)} 08:30"],
        ),
        "addresses": (
            "customer,address,phone,lat,lon,note",
            lambda: [
                rng.choice(("Miller & Sons", "O'Neill's", "Baker, Ltd", 'The "Crown" Inn')),
                f"{rng.randrange(99)} High Street, {rng.choice(names)}",
                f"+44 20 {rng.randrange(1000, 9999)}",
                create_number(),
                create_number(),
                rng.choice(("", "", "ring twice; side door", "leave it\nwith the neighbour")),
            ],
        ),
    }[layout]
    return [header.split(","), *(create_row() for _ in range(row_count))]


def _format_lines(rows: list[list[str]], style: str, quotes_all: bool) -> list[str]:
    """Quote cells as spreadsheets do: those that contain the separator or a quotation mark."""
    joiner = SEPARATOR_STYLES[style]

    def quote_cell(cell: str) -> str:
        quoting = csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=joiner.strip(" ") or " ", quoting=quoting).writerow([cell])
        return buffer.getvalue().rstrip("\r\n") if cell or joiner == " " else ""

    width = 12 if style == "aligned" else 0
    return [joiner.join(quote_cell(cell).rjust(width) for cell in row) for row in rows]
