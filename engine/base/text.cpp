#include "engine/base/text.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <utility>

namespace shufflescope {
namespace {

/// The fewest characters to add, drop, replace or swap with a neighbour.
qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(static_cast<std::size_t>(b.size()) + 1);
    std::iota(row.begin(), row.end(), qsizetype{0});
    std::vector<qsizetype> above = row;
    for (qsizetype i = 0; i < a.size(); ++i) {
        const std::vector<qsizetype> twoAbove = std::exchange(above, row);
        row[0] = i + 1;
        for (qsizetype j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({above[j] + (a[i] == b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j])
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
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
    const auto loosely = [](std::string_view text) { return toQString(looseName(text.substr(0, 100))); };
    const QString wanted = loosely(name);
    const std::string* nearest = nullptr;
    qsizetype fewest = 3;
    for (const std::string& candidate : valid) {
        const QString other = loosely(candidate);
        // A slip is one or two edits, and leaves at least two thirds of the longer name alone.
        if (const qsizetype edits = editDistance(wanted, other);
            edits < fewest && 3 * edits <= std::max(wanted.size(), other.size())) {
            fewest = edits;
            nearest = &candidate;
        }
    }
    return nearest == nullptr ? QString() : fill(Tr::tr("Did you mean \"%1\"?"), excerpt(*nearest));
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
