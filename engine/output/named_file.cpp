#include "engine/output/named_file.h"

#include "engine/base/text.h"
#include "engine/input/sources/decompress.h"
#include "engine/output/compress.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(plainName(path)).suffix().toLower();
}

} // namespace

std::optional<FileFormat> formatForName(const QString& path) {
    static const std::map<QString, FileFormat> formats{{"txt", FileFormat::Text},
                                                       {"csv", FileFormat::Csv},
                                                       {"tsv", FileFormat::Tsv},
                                                       {"jsonl", FileFormat::JsonLines},
                                                       {"ndjson", FileFormat::JsonLines}};
    const auto found = formats.find(suffixOf(path));
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

void checkResultName(const QString& path) {
    // Any other ending, such as .log, .dat or none, promises no more than lines of text.
    static const QStringList otherFormats =
        QString("json json5 geojson xml html htm yaml yml toml md tex sql "
                "xlsx xls xlsm xlsb ods fods numbers doc docx odt rtf pdf png jpg jpeg svg "
                "parquet pq avro orc arrow feather seq h5 hdf5 npy npz pkl pickle rds sav dta mat "
                "db sqlite sqlite3 duckdb dbf mdb accdb "
                "zip 7z rar tar tgz jar gz gzip bz2 bz xz lzma lz lz4 lzo zst zstd snappy deflate br z")
            .split(u' ');
    if (const QString suffix = suffixOf(path); otherFormats.contains(suffix))
        throw Error(fill(Tr::tr("Shufflescope does not write .%1 files. End the name in .csv, .tsv, .jsonl or "
                                ".txt, and add .gz or .bz2 to compress it."),
                         suffix),
                    {.file = path});
}

void writeNamedFile(const QString& path, const Producer& write) {
    checkResultName(path);
    if (isCompressed(path))
        writeFile(path, [&](const Sink& sink) { compress(path, write, sink); });
    else
        writeFile(path, write);
}

} // namespace shufflescope
