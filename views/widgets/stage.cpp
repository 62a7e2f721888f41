#include "views/widgets/stage.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

namespace lw::views {

bool isAt(Stage stage, Mark mark) {
    switch (stage) {
    case Stage::ToReview:
        return mark == Mark::Undecided || mark == Mark::AnotherLook;
    case Stage::Accepted:
        return mark == Mark::Accepted;
    case Stage::Rejected:
        return mark == Mark::Rejected;
    case Stage::AnotherLook:
        return mark == Mark::AnotherLook;
    default:
        return true;
    }
}

QString reviewedText(qint64 reviewed, qint64 toReview) {
    return Tr::tr("%1 of %2 reviewed").arg(countText(reviewed), countText(reviewed + toReview));
}

} // namespace lw::views
