#include "engine/input/sources/source.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/sources/decode.h"
#include "engine/input/sources/decompress.h"
#include "engine/input/sources/sample.h"

#include <QFile>
#include <QStringConverter>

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

/// The first lines of a file that is too large to be its own sample.
std::string sampleOf(QFile& file, Progress& progress) {
    const bool packed = isCompressed(file.fileName());
    std::string head = file.read(2 * sampledBytes).toStdString();
    if (packed)
        head = decompress(head, file.fileName(), progress, sampledBytes);
    if (head.size() < sampledBytes || (!packed && file.atEnd()))
        return head;
    head.erase(head.find_last_of("\r\n") + 1);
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
        opened.content = decode(opened.content ? *opened.content : readToEnd(file, progress),
                                opened.file.encoding, progress);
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

std::optional<std::size_t> firstFilledFile(const Source& source) {
    for (std::size_t file = 0; file < source.files.size(); ++file)
        if (!source.files[file].text.empty())
            return file;
    return std::nullopt;
}

std::string_view sampleText(const Source& source) {
    const std::optional<std::size_t> file = firstFilledFile(source);
    return file ? source.text(source.files[*file].text) : std::string_view();
}

} // namespace shufflescope
