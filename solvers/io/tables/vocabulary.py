"""The column roles that all problems share, with their headers in five languages."""

import dataclasses

from solvers.io.tables.cell_kinds import CellKind
from solvers.io.tables.column_roles import ColumnRole
from solvers.io.tables.units import TIME_DIMENSIONS, Dimension
from solvers.text import Text

_TIMES = (CellKind.NUMBER, CellKind.CLOCK, CellKind.DATE)
_PERIODS = (*_TIMES, CellKind.TIME_RANGE, CellKind.PERIOD, CellKind.RANGE)
_ANY = tuple(CellKind)

# The headers of names, best first: the word itself, then what is named, then where it is.
NAME_WORDS = "nom, nombre, bezeichnung, 名称, 名字, 姓名, label, title"
AREA_HEADERS = "city, stadt, ville, ciudad, 城市, town, ort, commune, address, adresse, dirección, 地址"
NAME = ColumnRole(
    "name",
    f"{NAME_WORDS}, place, standort, lieu, lugar, 地点, 地名, location, site, customer, kunde, client, "
    "cliente, 客户, store, shop, branch, company, business, school, filiale, firma, magasin, tienda, 门店, "
    f"station, stop, 站点, {AREA_HEADERS}",
    kinds=_ANY,
    is_generic=True,
)
ID = ColumnRole(
    "id",
    "no, nr, number, nummer, numéro, 编号, 序号, index, node, code, cust no, customer id, customer no, "
    "node id",
    "i, j, idx, pid, ref",
    kinds=_ANY,
)
# Headers that contain a word of another role, but only describe their row.
DESCRIPTION = ColumnRole(
    "",
    "po box, instructions, description, distance, cost per unit, "
    "price per unit, phone, telephone, tel, mobile, fax, phone number, phone no, telefon, téléphone, "
    "teléfono, 电话, postcode, post code, postal code, zip, zip code, plz, code postal, house number, "
    "house no, hausnummer, country code, price, preis, prix, precio, 价格, 单价, notes, note, comment, "
    "remarks, bemerkung, 备注, contact, contact name, completion time, waiting time, turnaround time, "
    "response time, flow time, time zone, created, updated",
    "elevation, altitude, height, leg, total, alt, ele, tardiness, lateness, slack, completion, "
    "turnaround, waiting",
    kinds=_ANY,
)


def _create_axis_role(name: str, headers: str) -> ColumnRole:
    patterns = "{0} coord, {0} coordinate, coord {0}, {0} koordinate, {0} pos, pos {0}, {0}坐标"
    return ColumnRole(name, f"{patterns.format(name)}, {headers}", dimensions=(Dimension.DISTANCE,))


X = _create_axis_role("x", "easting, rechtswert, abscisse, 横坐标")
Y = _create_axis_role("y", "northing, hochwert, ordonnée, 纵坐标")
Z = _create_axis_role("z", "")
LAT = ColumnRole("lat", "latitude, lattitude, latitud, breitengrad, breite, 纬度, 緯度")
LON = ColumnRole(
    "lon", "longitude, lng, long, longtitude, longitud, längengrad, laengengrad, länge, laenge, 经度, 經度"
)
POSITION = ColumnRole(
    "position",
    "coordinates, coords, lat lon, lat lng, lat long, latitude longitude, lon lat, lng lat, long lat, "
    "longitude latitude, gps, koordinaten, coordonnées, coordenadas, 坐标, 经纬度",
    "x y, wkt, geometry, geom, point, location, geolocation",
    kinds=(CellKind.POSITION,),
    is_strict=True,
)
DEMAND = ColumnRole(
    "demand",
    "quantity, qty, bedarf, nachfrage, menge, demande, quantité, demanda, cantidad, 需求量, 需求, 数量",
    "q, qi, d, di, dem, size, order size, drop size, orders, count",
    "tray, drum, bin, roll, sack, container, cylinder, bundle, loaves, students, pupils, riders, load, "
    "delivery, deliveries, amount, weight, mass, volume, cage, tote, bag, keg, barrel, bottle, passengers, "
    "pax, meals, gewicht, volumen, anzahl, ladung, poids, peso, carga, bultos, 重量, 体积, 件数, 箱数, "
    "货量, 配送量",
    dimensions=(Dimension.MASS, Dimension.VOLUME, Dimension.PACKAGES),
    is_generic=True,
    is_quantity=True,
)
CAPACITY = ColumnRole(
    "capacity",
    "max load, maximum load, max capacity, payload, vehicle capacity, van capacity, truck capacity, "
    "kapazität, capacité, capacidad, 容量, 载重",
    dimensions=DEMAND.dimensions,
)
DEPOT = ColumnRole(
    "depot",
    "is depot, depot flag, warehouse, is warehouse, lager, dépôt, entrepôt, depósito, almacén, 仓库, "
    "配送中心",
    "hub, is hub, base, is base",
    kinds=(CellKind.NUMBER, CellKind.TEXT),
    is_flag=True,
)
TYPE = ColumnRole("type", "kind, role, typ, tipo, 类型", kinds=_ANY)

FROM = ColumnRole(
    "from",
    "origin, source, start, von, de, départ, origine, desde, origen, 起点, 出发地, city 1",
    kinds=(CellKind.NUMBER, CellKind.TEXT, CellKind.POSITION),
    is_strict=True,
)
TO = dataclasses.replace(
    FROM,
    name="to",
    headers="destination, target, end, nach, bis, vers, à, arrivée, hasta, destino, 终点, 目的地, city 2",
)
DISTANCE = ColumnRole(
    "distance",
    "dist, entfernung, distanz, strecke, distancia, 距离, 里程, length, cost, weight",
    loose_headers="time, duration, fahrzeit, dauer, durée, tiempo, 时间",
    kinds=(CellKind.NUMBER, CellKind.CLOCK),
    dimensions=(Dimension.DISTANCE, Dimension.TIME),
    is_generic=True,
    is_quantity=True,
)
ONE_WAY = ColumnRole(
    "one_way",
    "is one way, directed, einbahn, einbahnstraße, sens unique, sentido único, 单向, 单行",
    kinds=DEPOT.kinds,
)

JOB_NAME = dataclasses.replace(
    NAME,
    headers=f"{NAME_WORDS}, job, task, process, order, activity, auftrag, aufgabe, tâche, trabajo, tarea, "
    "工件, 作业, 任务, 进程",
)
TIME = ColumnRole(
    "time",
    "processing time, duration, processing, burst time, burst, run time, execution time, service time, "
    "dauer, bearbeitungszeit, zeit, durée, temps, duración, tiempo, 加工时间, 时间, 工时, 时长",
    "p, pj, pi, t, pt, bt, proc",
    "length, effort, estimate, aufwand",
    kinds=(CellKind.NUMBER, CellKind.CLOCK),
    dimensions=TIME_DIMENSIONS,
    is_generic=True,
    is_quantity=True,
)
WEIGHT = ColumnRole(
    "weight",
    "priority, penalty, gewicht, priorität, poids, priorité, peso, prioridad, 权重, 优先级",
    "w, wj, wi, prio",
    "importance, urgency, cost per day, cost per hour, late cost, late fee, delay cost, tardiness cost",
    is_generic=True,
    is_quantity=True,
)
# Headers that may be a job's weight, or may only describe it.
POSSIBLE_WEIGHT = ColumnRole(
    "weight",
    "profit, value, cost, revenue, reward, benefit, fee, fine, margin, gewinn, wert, kosten, valeur, coût, "
    "valor, costo, 利润, 价值, 收益, 成本",
)
DUE = ColumnRole(
    "due",
    "due date, due time, deadline, latest, termin, fällig, fälligkeit, frist, spätestens, échéance, "
    "date limite, vencimiento, fecha límite, plazo, 交货期, 交期, 截止, 最晚",
    "d, dj, di, dd, by",
    "time left, due before, finish before, delivery date, finish by, complete by, needed by, required by, "
    "ship by, promised, target date",
    kinds=_TIMES,
    dimensions=TIME_DIMENSIONS,
    is_quantity=True,
)
RELEASE = ColumnRole(
    "release",
    "release time, release date, ready, ready time, arrival, arrival time, earliest, earliest start, "
    "not before, freigabe, ankunft, frühestens, arrivée, llegada, 到达, 释放, 最早",
    "r, rj, ri, at",
    "submit, submitted, available after, ready after, available, released, arrives, start after, "
    "verfügbar, disponible",
    kinds=_TIMES,
    dimensions=TIME_DIMENSIONS,
    is_quantity=True,
)

# No problem models the following constraints. They are recognised so that a problem can refuse them.
_TIME_WINDOWS = Text("time windows")
READY = ColumnRole(
    "ready",
    "ready time, earliest, window start, tw start, tw early, start time, not before, frühestens, 最早",
    "from, start, early, e, et, von, ab, desde",
    "deliver after, arrive after, open, opening, available, arrival, arrive, release, ankunft, apertura, "
    "ouverture, 开始时间",
    kinds=_PERIODS,
    constraint=_TIME_WINDOWS,
)
CLOSING = ColumnRole(
    "due",
    "due date, due time, latest, deadline, window end, tw end, tw late, end time, spätestens, 最晚, 截止",
    "to, end, late, l, lt, until, bis, hasta",
    "deliver before, arrive before, close, closing, deliver by, delivery time, delivery date, cutoff, eta, "
    "termin, frist, lieferzeit, fermeture, échéance, cierre, 结束时间",
    kinds=_PERIODS,
    constraint=_TIME_WINDOWS,
)
WINDOW = ColumnRole(
    "window",
    "time window, tw, opening hours, opening times, open hours, business hours, working hours, "
    "delivery hours, delivery day, time slot, delivery slot, appointment, availability, zeitfenster, "
    "öffnungszeit, öffnungszeiten, oeffnungszeiten, fenêtre, créneau, horaire, plage horaire, "
    "heures d'ouverture, ventana, horario, franja, 时间窗, 营业时间, 时段",
    "hours, day, days, weekday, when",
    "slot, shift",
    kinds=_ANY,
    constraint=_TIME_WINDOWS,
)
SERVICE = ColumnRole(
    "service",
    "service time, service duration, stop time, servicezeit, standzeit, temps de service, 服务时间, 停留时间",
    "time, s, st",
    "duration, dwell, unload, unloading, loading time, handling, on site, dauer, durée, servicio, "
    "duración, 卸货",
    kinds=(*TIME.kinds, CellKind.RANGE),
    dimensions=(Dimension.TIME,),
    is_strict=True,
    constraint=Text("service times"),
)
PICKUP = ColumnRole(
    "pickup",
    "pick up, backhaul, abholung, abholmenge, ramassage, recogida, 取货",
    loose_headers="returns, collect, collection, empties, retoure, leergut, collecte",
    constraint=Text("pickups"),
)
PRIORITY = ColumnRole(
    "priority",
    "prio, urgent, urgency, priorität, priorité, prioridad, 优先",
    "prize, profit, optional, mandatory",
    kinds=_ANY,
    constraint=Text("priorities"),
    needs_variation=True,
)
PREDECESSOR = ColumnRole(
    "predecessor",
    "after, before, successor, precedence, precedes, preceded by, depends, dependency, dependencies, "
    "prerequisite, blocked by, must follow, visit after, visit before, vorgänger, nachfolger, "
    "prédécesseur, antécédent, predecesor, predecesora, 前置, 紧前, 紧后",
    "follows, requires, pred, preds, prec, deps",
    kinds=_ANY,
    constraint=Text("precedence constraints"),
)
LIMIT = ColumnRole(
    "limit",
    "must, max, maximum, maximal, maximale, min, minimum, restriction, constraint, limite, máximo, máx, "
    "最大, 上限, 限制",
    kinds=_ANY,
    constraint=Text("limits"),
)
SKILL = ColumnRole(
    "skill",
    "refrigerated, tail lift, hazmat, vehicle type, required vehicle, allowed vehicles, fahrzeugtyp, "
    "compétence, 车型, 技能",
    "vehicle, van, truck, driver, depot, warehouse, fahrzeug, fahrer, véhicule, vehículo, 车辆",
    kinds=_ANY,
    constraint=Text("assignments to vehicles or depots"),
    needs_variation=True,
)
SETUP = ColumnRole(
    "setup",
    "set up, changeover, rüstzeit, ruestzeit, réglage, preparación, 准备时间, 换型",
    kinds=TIME.kinds,
    constraint=Text("setup times"),
)
MACHINE = ColumnRole(
    "machine",
    "resource, workstation, work centre, work center, processor, maschine, máquina, 机器, 设备",
    kinds=_ANY,
    constraint=Text("several machines"),
    needs_variation=True,
)
UNIT_TIME = ColumnRole(
    "unit_time",
    "per unit, per piece, per item, per part, stückzeit, temps unitaire, tiempo unitario, 单件",
    kinds=TIME.kinds,
    constraint=Text("times per unit"),
)
JOB_WINDOW = dataclasses.replace(
    WINDOW,
    exact_headers="start, start time, start date, finish, finish time, finish date, end, end time, end date, "
    "beginn, ende, début, fin, inicio, 开始时间, 结束时间",
)

_LOCATION_CONSTRAINTS = (READY, CLOSING, WINDOW, SERVICE, PICKUP, PRIORITY, PREDECESSOR, LIMIT, SKILL)
_JOB_CONSTRAINTS = (PREDECESSOR, SETUP, UNIT_TIME, MACHINE, JOB_WINDOW, LIMIT)
LOCATION_CONSTRAINTS = tuple(role.name for role in _LOCATION_CONSTRAINTS)
JOB_CONSTRAINTS = tuple(role.name for role in _JOB_CONSTRAINTS)

# If two roles match a header equally well, the earlier one is assigned.
POINT_ROLES = (POSITION, NAME, ID, X, Y, Z, LAT, LON, DEMAND, CAPACITY, DEPOT, TYPE, *_LOCATION_CONSTRAINTS)
EDGE_ROLES = (FROM, TO, DISTANCE, ONE_WAY, LIMIT)
JOB_ROLES = (JOB_NAME, ID, DUE, RELEASE, WEIGHT, TIME, *_JOB_CONSTRAINTS)
LOCATION_ROLES = tuple(dict.fromkeys((*POINT_ROLES, *EDGE_ROLES)))
ALL_ROLES = tuple(dict.fromkeys((*LOCATION_ROLES, *JOB_ROLES)))
# What every problem with locations honours.
LOCATION_ROLE_NAMES = tuple(
    role.name for role in (NAME, ID, X, Y, Z, LAT, LON, POSITION, FROM, TO, DISTANCE, ONE_WAY)
)
