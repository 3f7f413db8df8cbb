"""The benchmark's inputs, and each job as Shufflescope, DuckDB and GNU sort are given it."""

from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent


def awk(seed: int, rows: int, line: str, header: str = "") -> str:
    top = f'print "{header}";' if header else ""
    pick = "function pick(n) { return int(rand() * n) }"
    return f"awk '{pick} BEGIN {{ srand({seed}); {top} for (i = 0; i < {rows}; i++) {line} }}'"


WEATHER = r'printf "%04d-%02d-%02d %04d\n", 1901 + pick(120), 1 + pick(12), 1 + pick(28), pick(1000) - 400'
CLICKS = r"""printf "user%d,%d,/shop/item/%d,%d.%02d\n", int(rand() ^ 3 * 500000), 1700000000 + pick(30000000),
    pick(90000), pick(500), pick(100)"""
URLS = r"""printf "https://www.example.org/catalogue/%s/products/section-%d/item-%d/reviews?page=%d,%d\n",
    pick(2) ? "home-and-garden" : "home-and-kitchen", pick(40), pick(90000), pick(30), i"""
DATES = r"""printf "%04d-%02d-%02dT%02d:%02d:%02d,%d\n", 1990 + pick(35), 1 + pick(12), 1 + pick(28), pick(24),
    pick(60), pick(60), i"""
WIDE = r"""{ printf "\"Name, %d\",%d", pick(1000000), i
    for (c = 0; c < 28; c++) printf c % 4 ? ",%d" : ",\"Street %d, flat \"\"B\"\"\"", pick(100000); print "" }"""

INPUTS = {
    "weather.txt": awk(1, 10_000_000, WEATHER),
    "weather-1m.txt": awk(1, 1_000_000, WEATHER),
    "clicks.csv": awk(2, 5_000_000, CLICKS, "user,time,page,amount"),
    "clicks-50m.csv": awk(2, 50_000_000, CLICKS, "user,time,page,amount"),
    "prefixes.csv": awk(3, 3_000_000, URLS, "k,v"),
    "distinct.csv": awk(4, 5_000_000, r'printf "x%08x%08x%07x,%d\n", pick(2 ^ 31), pick(2 ^ 31), i, i', "k,v"),
    "equal.csv": awk(5, 5_000_000, r'printf "the same key,%d\n", pick(10 ^ 9)', "k,v"),
    "sorted.csv": awk(6, 5_000_000, r'printf "%d,%d\n", 1000 + 7 * i, pick(10 ^ 9)', "k,v"),
    "doubles.csv": awk(7, 5_000_000, r'printf "%.6f,%d\n", (pick(2) ? 1 : -1) * (1 + rand() * 99999), i', "k,v"),
    "dates.csv": awk(8, 5_000_000, DATES, "k,v"),
    "ids.csv": awk(9, 5_000_000, r'printf "%d,%d\n", pick(200000), pick(10 ^ 9)', "k,v"),
    "wide.csv": awk(10, 600_000, WIDE, "k,v," + ",".join(f"c{c}" for c in range(28))),
}


@dataclass
class Workload:
    input: str
    sql: str
    job: str = ""
    arguments: list[str] = field(default_factory=list)  # In place of the job file.
    gnu_sort: str = ""
    separator: str = "\t"
    key_columns: int = 1
    parts: bool = False


def copy(select: str, options: str = "header false, delimiter '\t'") -> str:
    return f"copy ({select}) to 'out' (format csv, {options})"


def pairs(name: str, kind: str, rules: str = 'map = { key = ["k"], value = ["v"] }', order: str = "order by k") -> Workload:
    """A CSV of a key and a number, whose types both programs are told."""
    sql_type = {"text": "varchar", "long": "bigint", "double": "double", "date": "timestamp"}[kind]
    table = f"read_csv('{name}', auto_detect = false, header = true, columns = {{'k': '{sql_type}', 'v': 'bigint'}})"
    options = "header false, delimiter '\t', timestampformat '%Y-%m-%dT%H:%M:%S'"
    job = f"""version = 1
{rules}
[input]
path = "{name}"
format = "csv"
fields = [{{ name = "k", type = "{kind}" }}, {{ name = "v", type = "long" }}]
"""
    return Workload(name, copy(f"select * from {table} {order}", options), job, parts="reducers" in rules)


CLICK_COLUMNS = "{'u': 'varchar', 't': 'bigint', 'p': 'varchar', 'a': 'varchar'}"
SORT_CLICKS = "tail -n +2 clicks.csv | sort -S 4G -t , -k 1,1 -k 2,2nr"

WORKLOADS = {
    "weather": Workload(
        "weather.txt",
        copy(
            """select d[1:4]::int y, t from read_csv('weather.txt', auto_detect = false, header = false, delim = ' ',
                columns = {'d': 'varchar', 't': 'int'}) order by y, t""",
            "header false, delimiter ' '",
        ),
        (HERE / "weather.toml").read_text(),
        gnu_sort="sort -S 4G -k 1.1,1.4 -k 2,2n weather.txt | awk '{ print substr($1, 1, 4), $2 + 0 }'",
        separator=" ",
        key_columns=2,
    ),
    "clicks": Workload(
        "clicks.csv",
        copy(
            f"""select * from read_csv('clicks.csv', auto_detect = false, header = true, columns = {CLICK_COLUMNS})
                order by u, t desc"""
        ),
        (HERE / "clicks.toml").read_text(),
        gnu_sort=SORT_CLICKS + r" | tr , '\t'",
        key_columns=2,
    ),
    "prefixes": pairs("prefixes.csv", "text"),
    "distinct": pairs("distinct.csv", "text"),
    "equal": pairs("equal.csv", "text"),
    "sorted": pairs("sorted.csv", "long"),
    "doubles": pairs("doubles.csv", "double"),
    "dates": pairs("dates.csv", "date"),
    "wide": Workload(
        "wide.csv",
        copy("select * from read_csv('wide.csv') order by v desc", "header true"),
        arguments=["wide.csv", "--sort", "v desc"],
        separator=",",
        key_columns=3,
    ),
    "reducers": pairs(
        "ids.csv",
        "long",
        'map.key = ["k", "v"]\npartition = { reducers = 64, method = "modulo", by = ["k"] }',
        "order by k % 64, k, v",
    ),
    "top": pairs(
        "ids.csv",
        "long",
        'map.key = ["k", "v"]\nsort.by = ["k", "v desc"]\ngroup.by = ["k"]\nreduce.limit = 3',
        "qualify row_number() over (partition by k order by v desc) <= 3 order by k, v desc",
    ),
    "datafile": Workload(
        "clicks.csv",
        copy("select * from read_csv('clicks.csv', types = {'amount': 'varchar'}) order by user, time desc", "header true"),
        arguments=["clicks.csv", "--sort", "user, time desc"],
        gnu_sort=f"(head -n 1 clicks.csv; {SORT_CLICKS})",
        separator=",",
        key_columns=2,
    ),
}
