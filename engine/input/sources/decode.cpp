#include "engine/input/sources/decode.h"

#include "engine/base/buffer.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t decodedBlock = std::size_t{4} << 20;
constexpr char notUtf8 = '\xFF';

QByteArray lineFeedIn(const std::string& encoding) {
    QStringEncoder encoder(encoding.c_str());
    const QString lineFeed(u'\n');
    [[maybe_unused]] const QByteArray withMark = encoder(lineFeed); // A byte order mark comes only once.
    return encoder(lineFeed);
}

} // namespace

std::string encodingOf(QByteArrayView start, const std::string& named) {
    const auto marked = QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8);
    const std::string name =
        named.empty() || marked != QStringConverter::Utf8 ? QStringConverter::nameForEncoding(marked) : named;
    return QStringConverter::encodingForName(name.c_str()) == QStringConverter::Utf8 ? "" : name;
}

std::string decode(std::string_view bytes, const std::string& encoding, Progress& progress) {
    QStringDecoder decoder(encoding.c_str(), QStringConverter::Flag::ConvertInvalidToNull);
    if (!decoder.isValid())
        throw settingError(
            "input.encoding",
            fill(Tr::tr("\"%1\" is not a known encoding. Try UTF-8, UTF-16, Windows-1252, Big5 or GBK."),
                 excerpt(encoding)));
    QStringEncoder encoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInvalidToNull);
    const auto convert = [&](QByteArrayView block) {
        const QString text = decoder(block);
        return QByteArray(encoder(text)).toStdString();
    };
    requireMemory(3 * bytes.size());
    std::string utf8;
    for (std::size_t at = 0; at < bytes.size(); at += decodedBlock) {
        progress.throwIfCancelled();
        const std::string_view block = bytes.substr(at, decodedBlock);
        utf8 += convert({block.data(), std::ssize(block)});
    }
    // Qt reports no error for an incomplete last character. Decoding one more character reveals it.
    if (convert(lineFeedIn(encoding)) != "\n")
        utf8 += notUtf8;
    if (decoder.hasError() || encoder.hasError())
        std::ranges::replace(utf8, '\0', notUtf8);
    return utf8;
}

} // namespace shufflescope
