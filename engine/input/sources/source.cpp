#include "engine/input/sources/source.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/sources/decompress.h"
#include "engine/input/sources/sample.h"

#include <QDir>
#include <QStringDecoder>

namespace shufflescope {
namespace {

constexpr std::size_t readBlock = std::size_t{4} << 20;
constexpr std::size_t sampledBytes = std::size_t{2} << 20;
constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";

/// A file that is either held in memory, or is plain UTF-8 that can be read straight into place.
struct OpenedFile {
    SourceFile file;
    std::optional<std::string> content;
    std::size_t size = 0;
};

void open(QFile& file) {
    if (!file.open(QFile::ReadOnly | QFile::Unbuffered))
        throw Error(file.errorString(), {.file = file.fileName(), .jobKey = "input.path"});
}

std::string readToEnd(QFile& file, Progress& progress) {
    std::string content;
    for (QByteArray block; !(block = file.read(readBlock)).isEmpty();) {
        progress.throwIfCancelled();
        requireMemory(3 * content.size());
        content.append(block.constData(), static_cast<std::size_t>(block.size()));
    }
    if (file.error() != QFile::NoError)
        throw Error(file.errorString(), {.file = file.fileName()});
    return content;
}

/// The encoding that the job names or else a byte order mark does. Empty for UTF-8.
std::string encodingOf(QByteArrayView start, const std::string& named) {
    const auto marked = QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8);
    const std::string name =
        named.empty() || marked != QStringConverter::Utf8 ? QStringConverter::nameForEncoding(marked) : named;
    return QStringConverter::encodingForName(name.c_str()) == QStringConverter::Utf8 ? "" : name;
}

std::string decode(std::string_view bytes, const SourceFile& file, Progress& progress) {
    QStringDecoder decoder(file.encoding.c_str());
    if (!decoder.isValid())
        throw settingError(
            "input.encoding",
            fill(Tr::tr("\"%1\" is not a known encoding. Try UTF-8, UTF-16, Windows-1252, Big5 or GBK."),
                 excerpt(file.encoding)));
    QStringEncoder encoder(QStringConverter::Utf8);
    requireMemory(3 * bytes.size());
    std::string utf8;
    for (std::size_t at = 0; at < bytes.size(); at += readBlock) {
        progress.throwIfCancelled();
        const std::string_view block = bytes.substr(at, readBlock);
        const QString text = decoder(QByteArrayView(block.data(), std::ssize(block)));
        utf8 += QByteArray(encoder(text)).toStdString();
    }
    if (decoder.hasError())
        throw Error(
            fill(Tr::tr("This file is not %1 text. Set input.encoding to the encoding it was saved in."),
                 file.encoding),
            {.file = file.path, .jobKey = "input.encoding"});
    return utf8;
}

/// The first lines of a file that is too large to be its own sample, and the last ones if they can be reached.
std::string sampleOf(QFile& file, Progress& progress) {
    const bool packed = isCompressed(file.fileName());
    std::string head = file.read(2 * sampledBytes).toStdString();
    if (packed)
        head = decompress(head, file.fileName(), progress, sampledBytes);
    if (head.size() < sampledBytes || (!packed && file.atEnd()))
        return head;
    head.erase(head.find_last_of("\r\n") + 1);
    if (!packed && file.seek(std::max(file.pos(), file.size() - 4096)) && !file.readLine().isEmpty())
        head += file.readAll().toStdString();
    return head;
}

enum class Extent { Whole, Sample };

OpenedFile openFile(const QString& path, const std::string& encoding, Extent extent, Progress& progress) {
    QFile file(path);
    open(file);
    OpenedFile opened{.file = {.path = path}};
    if (extent == Extent::Sample)
        opened.content = sampleOf(file, progress);
    else if (isCompressed(path))
        opened.content = decompress(readToEnd(file, progress), path, progress);
    else if (file.isSequential())
        opened.content = readToEnd(file, progress);
    const QByteArray start =
        opened.content ? QByteArray::fromStdString(opened.content->substr(0, 4)) : file.peek(4);
    opened.file.hasBom = QStringConverter::encodingForData(start).has_value();
    opened.file.encoding = encodingOf(start, encoding);
    if (!opened.file.encoding.empty())
        opened.content =
            decode(opened.content ? *opened.content : readToEnd(file, progress), opened.file, progress);
    opened.size = opened.content ? opened.content->size() : static_cast<std::size_t>(file.size());
    return opened;
}

void readInto(const OpenedFile& opened, char* out, Progress& progress) {
    forBlocks(opened.size, readBlock, progress, [&](Range block) {
        if (opened.content) {
            opened.content->copy(out + block.begin, block.size(), block.begin);
            return;
        }
        QFile file(opened.file.path);
        open(file);
        const auto size = static_cast<qint64>(block.size());
        if (!file.seek(static_cast<qint64>(block.begin)) || file.read(out + block.begin, size) != size)
            throw Error(Tr::tr("This file changed while it was being read."), {.file = opened.file.path});
    });
}

SourcePtr load(const SourceSpec& spec, const std::vector<QString>& paths, Extent extent, Progress& progress) {
    progress.begin(Activity::Read);
    std::vector<OpenedFile> opened(paths.size());
    forEach(paths.size(), progress,
            [&](std::size_t i) { opened[i] = openFile(paths[i], spec.encoding, extent, progress); });
    if (spec.text)
        opened.push_back(
            {.file = {.path = "input.text"}, .content = spec.text.copy(), .size = spec.text->size()});

    std::size_t total = 0;
    for (OpenedFile& each : opened) {
        each.file.text = {total, total + each.size};
        total += each.size;
    }
    const auto bytes = std::make_shared<Bytes>(total);
    auto source = std::make_shared<Source>(Source{.bytes = bytes});
    for (OpenedFile& each : opened) {
        readInto(each, bytes->data() + each.file.text.begin, progress);
        each.content.reset();
        if (source->text(each.file.text).starts_with(utf8Bom)) {
            each.file.text.begin += utf8Bom.size();
            each.file.hasBom = true;
        }
        source->files.push_back(each.file);
    }
    return source;
}

} // namespace

std::vector<QString> listInputFiles(const std::vector<QString>& paths) {
    std::vector<QString> files;
    for (const QString& path : paths) {
        if (isUri(path))
            throw settingError(
                "input.path",
                fill(Tr::tr("Only Hadoop can read %1. Use Run on Hadoop, or a local copy."), path));
        if (!QFileInfo::exists(path))
            throw settingError("input.path", fill(Tr::tr("Input path does not exist: %1"), path));
        if (!QFileInfo(path).isDir()) {
            files.push_back(path);
            continue;
        }
        for (const QFileInfo& entry :
             QDir(path).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
            if (entry.fileName().startsWith(u'_') || entry.fileName().startsWith(u'.'))
                continue;
            if (entry.isDir())
                throw settingError("input.path", fill(Tr::tr("Not a file: %1. Folders inside an input folder "
                                                             "are not read; list each one in input.path."),
                                                      entry.filePath()));
            files.push_back(entry.filePath());
        }
    }
    return files;
}

SourcePtr loadSource(const SourceSpec& spec, Progress& progress) {
    return load(spec, listInputFiles(spec.paths), Extent::Whole, progress);
}

SourcePtr loadSample(const SourceSpec& spec, Progress& progress) {
    std::vector<QString> paths = spec.paths;
    std::erase_if(paths, isUri);
    paths = listInputFiles(paths);
    paths.resize(std::min<std::size_t>(paths.size(), 20));
    return load(spec, paths, Extent::Sample, progress);
}

} // namespace shufflescope
