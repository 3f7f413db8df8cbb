#include "engine/job/fetch_order.h"

namespace shufflescope {

std::vector<std::size_t> fetchOrderOf(std::size_t tasks, const ShuffleSpec& shuffle) {
    std::vector<std::size_t> order;
    std::vector<bool> listed(tasks);
    for (const std::size_t task : shuffle.fetchOrder) {
        if (task < tasks && !listed[task]) {
            listed[task] = true;
            order.push_back(task);
        }
    }
    for (std::size_t task = 0; task < tasks; ++task)
        if (!listed[task])
            order.push_back(task);
    return order;
}

} // namespace shufflescope
