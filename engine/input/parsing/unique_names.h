#pragma once

#include <map>
#include <string>

namespace shufflescope {

/// Hands out names, each only once: a second "id" becomes "id_2".
class UniqueNames {
public:
    std::string take(const std::string& name) {
        auto [entry, isNew] = lastNumbers_.try_emplace(name, 1);
        for (std::size_t& number = entry->second; !isNew;)
            std::tie(entry, isNew) = lastNumbers_.try_emplace(name + "_" + std::to_string(++number), 1);
        return entry->first;
    }

private:
    std::map<std::string, std::size_t> lastNumbers_;
};

} // namespace shufflescope
