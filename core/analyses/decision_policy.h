#pragma once

#include "core/analyses/chapter.h"

namespace lw::analyses {

/// Under these names, the detail of an entry that a change of ids made says where the decision came from or went.
namespace movements {
constexpr QLatin1String from("movedFrom");
constexpr QLatin1String to("movedTo");
constexpr QLatin1String yieldedTo("yieldedTo");
} // namespace movements

QString verdictLabel(Verdict verdict);

/// How the decisions of one analysis read, merge and are redacted. The defaults suit a plain verdict on a subject whose
/// key a person can read.
class DecisionPolicy {
public:
    virtual ~DecisionPolicy() = default;

    /// What was judged, with names beside the ids.
    virtual QString subjectLabel(const ProjectState& /*state*/, const Subject& subject) const { return subject.key; }
    /// What was decided, such as "Accepted: A duplicates B".
    virtual QString judgementLabel(const Decision& entry) const { return verdictLabel(entry.judgement.verdict); }
    /// What the entry was about, if its ids have since gone to other items. Otherwise it is empty.
    virtual QString formerSubjectOf(const ProjectState& /*state*/, const Decision& /*entry*/) const { return {}; }
    /// The report's cell for the subject of an entry, and its words for the verdict. The entry is redacted already.
    virtual std::pair<Cell, QString> inReport(const ProjectState& state, const Decision& entry) const {
        return {{subjectLabel(state, entry.subject)}, judgementLabel(entry)};
    }
    /// Whether the subject is deleted, so that its decision counts for nothing until it is restored.
    virtual bool isDormant(const ProjectState& /*state*/, const Subject& /*subject*/) const { return false; }

    /// Whether two judgements decide the same, whatever their notes, scores and wording.
    virtual bool agree(const Subject& /*subject*/, const Judgement& one, const Judgement& other) const {
        return one.verdict == other.verdict;
    }
    /// What accepting the subject takes for itself. Two accepted subjects that share a claim exclude each other.
    virtual QStringList claimsOf(const Subject& /*subject*/) const { return {}; }

    /// The judgement without the SNOMED CT terms and rows that it quotes. The flag says whether the analysis reads
    /// licensed files.
    virtual Judgement withoutLicensed(const Decision& entry, bool /*readsLicensed*/) const { return entry.judgement; }
    /// The judgement as it goes with items whose passwords and discarded words are withheld.
    virtual Judgement withoutPrivate(const ProjectState& /*state*/, const Decision& entry) const {
        return entry.judgement;
    }

    /// The judgement of someone who may have seen only such items, as it goes with the whole ones of this project.
    virtual Judgement withPrivate(const ProjectState& /*state*/, const Decision& entry) const {
        return entry.judgement;
    }

    /// The entry that gave the verdict which this one only carries on, as a note or an undo does. It may be this one.
    SharedDecision originOfVerdict(const History& history, const SharedDecision& latest) const;

protected:
    /// The words, and after them where a change of ids has moved the entry's decision from or to.
    static QString withMovement(const QString& words, const Decision& entry);
    /// Whether a change of ids cleared the entry's subject with it, and whether one has been made or undone since.
    struct Movement {
        bool isClearing = false;
        bool isRenumberedSince = false;
    };
    static Movement movementOf(const History& history, const Decision& entry);
};

} // namespace lw::analyses
