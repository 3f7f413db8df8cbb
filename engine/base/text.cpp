#include "engine/base/text.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString grouped(std::size_t number) {
    static const QLocale english(QLocale::English);
    return english.toString(static_cast<qulonglong>(number));
}

QString counted(std::size_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(grouped(count));
}

QString excerpt(std::string_view utf8, std::size_t maxBytes) {
    std::size_t size = std::min(utf8.size(), maxBytes);
    while (size > 0 && size < utf8.size() && (utf8[size] & 0xC0) == 0x80)
        --size;
    QString text = toQString(utf8.substr(0, size));
    for (QChar& c : text) {
        if (c == u'\t')
            c = u'⇥';
        else if (c == u'\n' || c == u'\r')
            c = u'↵';
        else if (c.category() == QChar::Other_Control)
            c = QChar::ReplacementCharacter;
    }
    return size < utf8.size() ? text + u'…' : text;
}

QString suggestion(std::string_view name, const std::vector<std::string>& valid) {
    if (valid.empty())
        return {};
    const std::string wanted = looseName(name.substr(0, 100));
    const auto nearest = std::ranges::min_element(valid, {}, [&](const std::string& candidate) {
        return editDistance(wanted, looseName(std::string_view(candidate).substr(0, 100)));
    });
    return fill(Tr::tr("Did you mean \"%1\"?"), excerpt(*nearest));
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (std::size_t i = 0; i < parts.size(); ++i)
        joined.append(i > 0 ? separator : "").append(parts[i]);
    return joined;
}

std::string looseName(std::string_view name) {
    QString text = toQString(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    text.removeIf([](QChar c) { return c.isSpace() || c.isPunct(); });
    return text.isEmpty() ? std::string(trimmed(name)) : text.toStdString();
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() && qstrnicmp(a.data(), std::ssize(a), b.data(), std::ssize(b)) == 0;
}

} // namespace shufflescope
