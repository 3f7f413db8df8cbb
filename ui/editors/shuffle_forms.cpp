#include "ui/editors/stage_form.h"

namespace shufflescope {
namespace {

class EmptyForm : public StageForm {
public:
    explicit EmptyForm(Session& session) : StageForm(session) {}

private:
    void show(const Job&) override {}
};

} // namespace

StageForm* createCombineForm(Session& session) {
    return new EmptyForm(session);
}

StageForm* createCopyForm(Session& session) {
    return new EmptyForm(session);
}

} // namespace shufflescope
