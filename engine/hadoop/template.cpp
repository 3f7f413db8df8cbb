#include "engine/hadoop/template.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QFile>

#include <sstream>

namespace shufflescope::hadoop {
namespace {

std::string valueOf(const Blanks& blanks, std::string_view name) {
    const auto found = blanks.find(std::string(name));
    return found == blanks.end() ? std::string() : found->second;
}

std::string fillLine(std::string_view line, const Blanks& blanks) {
    std::string out;
    for (std::size_t open = line.find("{{"); open != std::string_view::npos; open = line.find("{{")) {
        const std::size_t close = line.find("}}", open);
        out.append(line.substr(0, open)).append(valueOf(blanks, line.substr(open + 2, close - open - 2)));
        line.remove_prefix(close + 2);
    }
    return out.append(line);
}

} // namespace

std::string fillTemplate(const std::string& name, const Blanks& blanks) {
    QFile file(":/hadoop/" + toQString(name));
    if (!file.open(QFile::ReadOnly))
        throw Error(file.errorString(), {.file = file.fileName()});
    std::istringstream lines(file.readAll().toStdString());
    std::string out;
    bool kept = true;
    for (std::string line; std::getline(lines, line);) {
        const std::string_view bare = trimmed(line);
        const bool alone = bare.starts_with("{{") && bare.find("}}") == bare.size() - 2;
        if (alone && !isLetter(bare[2])) {
            kept =
                bare[2] == '/' || valueOf(blanks, bare.substr(3, bare.size() - 5)).empty() == (bare[2] == '^');
        } else if (kept && alone) {
            std::istringstream inner(fillLine(bare, blanks));
            for (std::string each; std::getline(inner, each); out += each + '\n')
                out.append(each.empty() ? 0 : line.size() - bare.size(), ' ');
        } else if (kept) {
            out += fillLine(line, blanks) + '\n';
        }
    }
    return out;
}

} // namespace shufflescope::hadoop
