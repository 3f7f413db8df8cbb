#include "engine/output/line_format.h"

#include "engine/base/buffer.h"
#include "engine/base/text.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/unique_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

void appendPrinted(const Value& value, std::string& out) {
    std::array<char, maxPrintedNumber> printed;
    out.append(printed.data(), print(value, printed.data()));
}

/// Whether a spreadsheet would run the text as a formula. A signed number is only a number.
bool looksLikeFormula(std::string_view text) {
    if (text.empty() || std::string_view("=+-@\t\r").find(text[0]) == std::string_view::npos)
        return false;
    if (text[0] != '+' && text[0] != '-')
        return true;
    return text.find_first_not_of("0123456789.,", 1) != std::string_view::npos && !isMissingMark(text) &&
           !isNumberOrDate(text);
}

void appendCell(std::string_view text, char separator, std::string& out) {
    const bool quoted = std::ranges::any_of(
        text, [=](char c) { return c == separator || c == '"' || c == '\n' || c == '\r' || c == ';'; });
    if (quoted)
        out += '"';
    if (looksLikeFormula(text))
        out += '\'';
    if (!quoted) {
        out += text;
        return;
    }
    for (const char c : text)
        out.append(c == '"' ? 2 : 1, c);
    out += '"';
}

void appendJsonString(std::string_view text, std::string& out) {
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\t')
            out.append({'\\', c == '\n' ? 'n' : c == '\t' ? 't' : c});
        else if (static_cast<std::uint8_t>(c) < ' ')
            out += fmt::format("\\u{:04x}", int{c});
        else
            out += c;
    }
    out += '"';
}

} // namespace

bool isJsonNumber(std::string_view text) {
    const auto take = [&text](std::string_view anyOf) {
        const bool found = !text.empty() && anyOf.find(text[0]) != std::string_view::npos;
        text.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto takeDigits = [&text] {
        const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
        text.remove_prefix(digits);
        return digits > 0;
    };
    take("-");
    if (!take("0") && !takeDigits())
        return false;
    const bool hasPoint = take(".");
    if (hasPoint && !takeDigits())
        return false;
    if (take("eE") && !((take("+-") || hasPoint) && takeDigits()))
        return false;
    return text.empty();
}

LineFormat::LineFormat(FileFormat format, std::string separator, const Names& columns)
    : format_(format), separator_(format == FileFormat::Csv   ? ","
                                  : format == FileFormat::Tsv ? "\t"
                                                              : std::move(separator)) {
    std::vector<Value> headings;
    UniqueNames keys;
    for (const std::string& name : columns) {
        headings.push_back(Value::ofText(name));
        appendJsonString(keys.take(name), jsonKeys_.emplace_back());
    }
    if (format == FileFormat::Csv || format == FileFormat::Tsv)
        appendTableRow(headings, header_);
}

void LineFormat::append(const OutputLines& lines, std::string& out) const {
    if (format_ == FileFormat::Text)
        return appendText(lines, out);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (format_ == FileFormat::JsonLines)
            appendObject(lines.line(i), out);
        else
            appendTableRow(lines.line(i), out);
    }
}

void LineFormat::appendVerbatim(std::span<const Value> texts, const std::vector<bool>& numeric,
                                std::string& out) const {
    if (format_ != FileFormat::JsonLines)
        return appendTableRow(texts, out);
    out += '{';
    for (std::size_t column = 0; column < jsonKeys_.size(); ++column) {
        const Value cell = column < texts.size() ? texts[column] : Value();
        out.append(column > 0 ? "," : "").append(jsonKeys_[column]).push_back(':');
        if (cell.missing() || (numeric[column] && cell.size == 0))
            out += "null";
        else if (numeric[column] && isJsonNumber(cell.text()))
            out += cell.text();
        else
            appendJsonString(cell.text(), out);
    }
    out += "}\n";
}

void LineFormat::appendText(const OutputLines& lines, std::string& out) const {
    std::size_t room = lines.size() + lines.cells.size() * separator_.size();
    for (const Value& value : lines.cells) {
        if (value.kind == Kind::Text) {
            prefetch(value.chars);
            prefetch(value.chars + value.size);
        }
        room += value.kind == Kind::Text ? value.size : maxPrintedNumber;
    }
    const std::size_t before = out.size();
    out.resize(before + room);
    char* next = out.data() + before;
    const std::string_view separator = separator_;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::span<const Value> line = lines.line(i);
        for (std::size_t cell = 0; cell < line.size(); ++cell) {
            if (cell > 0 && separator.size() == 1)
                *next++ = separator[0];
            else if (cell > 0)
                next = std::ranges::copy(separator, next).out;
            next = print(line[cell], next);
        }
        *next++ = '\n';
    }
    out.resize(static_cast<std::size_t>(next - out.data()));
}

void LineFormat::appendTableRow(std::span<const Value> line, std::string& out) const {
    // Readers pass over a blank line.
    if (line.size() == 1 && (line[0].missing() || (line[0].kind == Kind::Text && line[0].size == 0)))
        out += "\"\"";
    for (std::size_t cell = 0; cell < line.size(); ++cell) {
        if (cell > 0)
            out += separator_[0];
        if (line[cell].kind == Kind::Text)
            appendCell(line[cell].text(), separator_[0], out);
        else
            appendPrinted(line[cell], out);
    }
    out += '\n';
}

void LineFormat::appendObject(std::span<const Value> line, std::string& out) const {
    out += '{';
    for (std::size_t cell = 0; cell < line.size(); ++cell) {
        const Value& value = line[cell];
        out.append(cell > 0 ? "," : "").append(jsonKeys_[cell]).push_back(':');
        if (value.missing())
            out += "null";
        else if (value.kind == Kind::Text)
            appendJsonString(value.text(), out);
        else if (value.kind > Kind::Text || !std::isfinite(value.asDouble()))
            appendJsonString(toString(value), out);
        else
            appendPrinted(value, out);
    }
    out += "}\n";
}

} // namespace shufflescope
