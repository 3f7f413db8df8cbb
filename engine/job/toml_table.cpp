#include "engine/job/toml_table.h"

#include "engine/base/buffer.h"
#include "engine/job/toml_limits.h"

#include <QFile>
#include <QStringDecoder>

namespace shufflescope {

std::string readTomlText(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(file.errorString(), {.file = path});
    requireMemory(8 * static_cast<std::size_t>(file.size())); // Decoding and parsing each copy the text.
    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (!text.contains(u'\n')) // TOML has no lone CR, but data files may.
        text.replace(u'\r', u'\n');
    if (decoder.hasError())
        throw Error(Tr::tr("This file is not UTF-8 text. Save it again as UTF-8."), {.file = path});
    return text.toStdString();
}

toml::table parseToml(std::string_view text, const QString& path) {
    checkTomlLimits(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const toml::source_position at = error.source().begin;
        throw Error(toQString(error.description()), {.file = path, .line = at.line, .column = at.column});
    }
}

TomlTable::TomlTable(const toml::table* table, std::string name, QString file, const Names& validKeys)
    : table_(table), name_(std::move(name)), file_(std::move(file)) {
    if (!table_)
        return;
    for (const auto& [key, value] : *table_)
        if (!contains(validKeys, key.str()))
            throw error(key.str(), fill(Tr::tr("There is no such key. %1"), suggestion(key.str(), validKeys)));
}

std::string TomlTable::dotted(std::string_view key) const {
    return name_.empty() ? std::string(key) : name_ + "." + std::string(key);
}

Error TomlTable::error(std::string_view key, const QString& cause) const {
    const toml::node* at = has(key) ? node(key) : table_;
    return Error(excerpt(dotted(key)) + ": " + cause,
                 {.file = file_, .line = at ? at->source().begin.line : 0, .jobKey = dotted(key)});
}

void TomlTable::require(std::string_view key) const {
    if (!has(key))
        throw error(key, Tr::tr("This key is required."));
}

void TomlTable::checkVersion(const toml::table& top, int newest, const QString& file) {
    const toml::node* node = top.get("version");
    const std::int64_t version = node ? node->value_exact<std::int64_t>().value_or(0) : 0;
    const Place place{.file = file, .line = node ? node->source().begin.line : 1};
    if (version < 1)
        throw Error(fill(Tr::tr("The file must start with \"version = %1\"."), newest), place);
    if (version > newest)
        throw Error(
            fill(Tr::tr("This file is of version %1, and this Shufflescope reads up to version %2. Use a "
                        "newer Shufflescope."),
                 version, newest),
            place);
}

TomlTable TomlTable::table(std::string_view key, const Names& validKeys) const {
    if (has(key) && !node(key)->is_table())
        throw error(key, fill(Tr::tr("Expected a table, written [%1]."), dotted(key)));
    return {has(key) ? node(key)->as_table() : nullptr, dotted(key), file_, validKeys};
}

std::vector<TomlTable> TomlTable::tables(std::string_view key, const Names& validKeys) const {
    std::vector<TomlTable> found;
    if (!has(key))
        return found;
    const toml::array* list = node(key)->as_array();
    if (!list || !(list->empty() || list->is_array_of_tables()))
        throw error(key, Tr::tr("Expected a list of tables, such as [{ name = \"year\" }]."));
    for (const toml::node& entry : *list)
        found.emplace_back(entry.as_table(), dotted(key), file_, validKeys);
    return found;
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
    if (has(key) && !node(key)->is_string())
        throw error(key, Tr::tr("Expected text in quotes."));
    return has(key) ? node(key)->value<std::string>() : std::nullopt;
}

std::string TomlTable::requiredText(std::string_view key) const {
    require(key);
    return *text(key);
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
    if (has(key) && !node(key)->is_boolean())
        throw error(key, Tr::tr("Expected true or false, without quotes."));
    return has(key) ? node(key)->value<bool>() : std::nullopt;
}

std::optional<std::size_t> TomlTable::number(std::string_view key, std::size_t min, std::size_t max) const {
    if (!has(key))
        return std::nullopt;
    const std::int64_t value = node(key)->value_exact<std::int64_t>().value_or(-1);
    if (std::cmp_less(value, min) || std::cmp_greater(value, max))
        throw error(key, fill(Tr::tr("Expected a whole number from %1 to %2."), grouped(min), grouped(max)));
    return static_cast<std::size_t>(value);
}

Names TomlTable::texts(std::string_view key) const {
    if (!has(key))
        return {};
    if (node(key)->is_string())
        return {*text(key)};
    const toml::array* list = node(key)->as_array();
    if (!list || !(list->empty() || list->is_homogeneous<std::string>()))
        throw error(key, Tr::tr("Expected a list of text in quotes, such as [\"a\", \"b\"]."));
    Names found;
    for (const toml::node& entry : *list)
        found.push_back(entry.as_string()->get());
    return found;
}

} // namespace shufflescope
