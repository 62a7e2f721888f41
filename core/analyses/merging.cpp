#include "core/analyses/merging.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace lw::analyses {

Keep Merging::settle(Disagreement disagreement, const QStringList& identity) {
    constexpr int idBytes = 6;
    const QString both =
        QString::number(int(disagreement.kind)) + store::toJsonText(QJsonArray::fromStringList(identity));
    disagreement.id =
        QString::fromLatin1(QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).left(idBytes).toHex());
    if (mine.settings.value(mergesSection).contains(disagreement.id)) {
        ++keptEarlier;
        return Keep::Mine;
    }
    const Keep keep = choices.value(disagreement.id, Keep::Mine);
    if (keep == Keep::Disputed && !disagreement.mayStayDisputed) {
        throw Error(Tr::tr("Only a pair of items can be left disputed. Choose one side for this disagreement: %1")
                        .arg(disagreement.subject));
    }
    if (!reasons.value(disagreement.id).isEmpty() && disagreement.kind != Disagreement::Kind::Decision) {
        throw Error(
            Tr::tr("Only a decision keeps a reason. Give none for this disagreement: %1").arg(disagreement.subject));
    }
    // The history itself remembers how a decision was settled.
    if (keep == Keep::Mine && disagreement.kind != Disagreement::Kind::Decision) {
        kept.insert(disagreement.id, true);
    }
    preview.changesNothing = false;
    preview.disagreements.push_back(std::move(disagreement));
    return keep;
}

void Merging::count(const QString& line, qsizetype number) {
    if (number > 0) {
        preview.changesNothing = false;
        preview.lines << line;
    }
}

} // namespace lw::analyses
