#include "engine/recording/recording.h"

#include "engine/base/text.h"
#include "engine/recording/limits.h"

#include <QFile>

namespace shufflescope {

void recording::checkBytes(std::size_t bytes) {
    if (bytes > mostBytes)
        throw Error(Tr::tr("A recording can be at most 1 GB. Record a part of the input."));
}

void recording::checkItems(std::size_t items) {
    if (items > mostItems)
        throw Error(
            fill(Tr::tr("A recording can hold at most %1 rows, and as many records and lines of output. "
                        "This run has %2. Record a part of the input."),
                 grouped(mostItems), grouped(items)));
}

bool isRecording(const QString& path) {
    return path.endsWith(".shuffle", Qt::CaseInsensitive);
}

void checkRecordable(const Run& run) {
    recording::checkItems(std::max({run.input().count(), run.recordCount(), run.output().lineCount()}));
}

Recording readRecording(const QString& path, Progress& progress) {
    progress.begin(Activity::Read);
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(fill(Tr::tr("The recording cannot be read: %1"), file.errorString()));
        const qint64 size = file.size();
        recording::checkBytes(static_cast<std::size_t>(size));
        auto bytes = std::make_shared<Bytes>(static_cast<std::size_t>(size));
        if (size > 0 && file.read(bytes->data(), size) != size)
            throw Error(fill(Tr::tr("The recording cannot be read: %1"), file.errorString()));
        return decodeRecording(std::move(bytes), progress);
    } catch (const Error& error) {
        throw Error(error.cause(), {.file = path});
    }
}

void saveRecording(const Run& run, const Report& report, const QString& path, Progress& progress) {
    if (!isRecording(path))
        throw Error(Tr::tr("Not saved: only a name that ends in .shuffle opens as a recording."),
                    {.file = path});
    std::shared_ptr<const Bytes> bytes;
    try {
        bytes = encodeRecording(run, report, progress);
        decodeRecording(bytes, progress);
    } catch (const Error& error) {
        throw Error(fill(Tr::tr("Not saved. %1"), error.cause()), {.file = path});
    }
    writeFile(path, [&](const Sink& sink) { sink({bytes->data(), bytes->size()}); });
}

} // namespace shufflescope
