#pragma once

#include "engine/base/text.h"
#include "engine/job/job.h"

#include <toml++/toml.h>

namespace shufflescope {

/// Reads and decodes a TOML file, and parses text. Both throw an Error with the place.
std::string readTomlText(const QString& path);
toml::table parseToml(std::string_view text, const QString& path);

/// The keys that a job or lesson file can have at its top, and the job that such a file describes.
const Names& topLevelKeys();
Job jobOfToml(const toml::table& file, const QString& path);

/// One table of a TOML file, read strictly: a key that is unknown or of the wrong type is an Error with its
/// line.
class TomlTable {
public:
    /// `name` is the table's dotted name, empty for the top of the file. A null table reads as an empty one.
    TomlTable(const toml::table* table, std::string name, QString file, const Names& validKeys);

    bool has(std::string_view key) const { return node(key) != nullptr; }
    const toml::node* node(std::string_view key) const { return table_ ? table_->get(key) : nullptr; }

    TomlTable table(std::string_view key, const Names& validKeys) const;
    std::vector<TomlTable> tables(std::string_view key, const Names& validKeys) const;
    std::optional<std::string> text(std::string_view key) const;
    std::string requiredText(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<std::size_t> number(std::string_view key, std::size_t min, std::size_t max) const;
    /// A list of strings. A lone string counts as a list of one.
    Names texts(std::string_view key) const;

    template <class Enum>
    std::optional<Enum> choice(std::string_view key) const {
        const std::optional<std::string> word = text(key);
        try {
            return word ? std::optional(fromSpelling<Enum>(*word, {})) : std::nullopt;
        } catch (const Error& wrong) {
            throw error(key, wrong.cause());
        }
    }

    void require(std::string_view key) const;
    /// Refuses a `version` that is absent or newer than `newest`.
    static void checkVersion(const toml::table& top, int newest, const QString& file);
    Error error(std::string_view key, const QString& cause) const;

private:
    std::string dotted(std::string_view key) const;

    const toml::table* table_;
    std::string name_;
    QString file_;
};

} // namespace shufflescope
