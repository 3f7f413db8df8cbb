#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace shufflescope {

/// The one translation context of the program.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(shufflescope::Tr)
};

inline QString toQString(const QString& text) {
    return text;
}
inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}
inline QString toQString(const char* utf8) {
    return QString::fromUtf8(utf8);
}
template <std::integral Number>
QString toQString(Number number) {
    return QString::number(number);
}

/// Puts `arguments` in place of %1, %2, … in one pass, so a "%1" in users' text stays as it is.
/// An object rather than a function, so that std::string arguments do not bring in std::fill.
inline constexpr auto fill = [](const QString& sentence, const auto&... arguments) -> QString {
    return sentence.arg(toQString(arguments)...);
};

/// 1234567 as "1,234,567".
QString grouped(std::size_t number);

/// `one` for a count of 1, otherwise `many` with the count in place of %1.
QString counted(std::size_t count, const QString& one, const QString& many);

/// Users' text made fit for one line of a message: cut short, with control characters made visible.
QString excerpt(std::string_view utf8, std::size_t maxBytes = 60);

/// "Did you mean …?" with the valid name that `name` nearly is. Empty if none is near.
QString suggestion(std::string_view name, const std::vector<std::string>& valid);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Lower case, without blanks and punctuation: "Order ID" and "order_id" give the same result.
std::string looseName(std::string_view name);

bool equalsIgnoringCase(std::string_view a, std::string_view b);

inline bool isBlank(char c) {
    return c == ' ' || c == '\t';
}
inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
inline bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace shufflescope
