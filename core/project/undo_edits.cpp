#include "core/project/undo_edits.h"

namespace lw::project {

Edit forgetUndoSteps() {
    return {[](Draft& draft) {
        draft.state.undoText.clear();
        return Edit();
    }};
}

} // namespace lw::project
