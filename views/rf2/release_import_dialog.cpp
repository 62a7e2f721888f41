#include "views/rf2/release_import_dialog.h"

#include "views/widgets/parts.h"

namespace lw::views {
namespace {

using SurveyContent = rf2::Survey::Content;

QString contentText(const analyses::ReleaseFile& file) {
    const rf2::Survey& survey = file.survey;
    const qint64 rows = survey.relationshipRows;
    // A run configuration says that rows with ids and dates are a classifier's all the same.
    const bool isClassified =
        file.isConfigured && file.role == keys::current && survey.content == SurveyContent::Published;
    switch (isClassified ? SurveyContent::Classified : survey.content) {
    case SurveyContent::Published:
        return Tr::plural("A published release with %Ln relationship {row|rows}, dated up to %1.", rows)
            .arg(survey.date);
    case SurveyContent::Classified:
        return Tr::plural("A classifier's complete output, with %Ln {row|rows}.", rows);
    case SurveyContent::ClassifiedChanges:
        return Tr::plural("A classifier's output of changes only, with %Ln {row|rows}.", rows);
    default:
        return Tr::plural("%Ln {file|files} without relationships.", survey.files);
    }
}

bool hasRole(const QList<store::Input>& inputs, const QString& role) {
    return std::ranges::count(inputs, role, &store::Input::role) > 0;
}

} // namespace

ReleaseImportDialog::ReleaseImportDialog(ReleaseAnalysis& analysis, const QStringList& paths, QWidget* parent)
    : QDialog(parent), m_standing(analyses::withoutSample(analysis.inputs())), m_grid(new QGridLayout),
      m_effect(plainLabel(Tr::tr("Reading…"))), m_surveying(analysis.workspace().jobs(), Jobs::Lane::Long) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import RF2 Files"));
    setMinimumWidth(44 * spacing::large);

    m_effect->setObjectName("effect");
    auto* buttons = dialogButtons(*this, Tr::tr("Import"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    m_confirm->setEnabled(false);
    m_grid->setColumnStretch(0, 1);
    m_grid->setHorizontalSpacing(spacing::large);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_grid);
    column->addSpacing(spacing::medium);
    column->addWidget(m_effect, 1, Qt::AlignTop);
    column->addWidget(buttons);

    m_surveying.start(
        Tr::tr("Reading"),
        [paths, standing = m_standing](const Progress& progress) {
            return analyses::surveyReleaseFiles(paths, standing, progress);
        },
        [this](analyses::ReleaseFiles found) { present(std::move(found)); },
        [this](const Outcome& outcome) {
            setLine(m_effect, outcome.error ? outcome.error->message() : Tr::tr("Reading was cancelled."),
                    Mark::Rejected);
        });
}

void ReleaseImportDialog::present(analyses::ReleaseFiles found) {
    m_found = std::move(found);
    for (const analyses::ReleaseFile& file : m_found.files) {
        const rf2::Survey& survey = file.survey;
        const QString name = QFileInfo(QFileInfo(survey.path).absoluteFilePath()).fileName();
        auto* role = new QComboBox;
        role->setAccessibleName(Tr::tr("Role of %1").arg(name));
        for (const analyses::Role& each : analyses::releaseAnalysis().outline().roles) {
            role->addItem(each.label, each.key);
        }
        role->setCurrentIndex(role->findData(file.role));
        connect(role, &QComboBox::currentIndexChanged, this, &ReleaseImportDialog::describeEffect);
        const int row = 2 * int(m_roles.size());
        m_grid->addWidget(headingLabel(QString(name).replace(u'_', QStringLiteral("_\u200b"))), row, 0);
        m_grid->addWidget(mutedLabel(contentText(file)), row + 1, 0);
        m_grid->addWidget(role, row, 1, 2, 1);
        m_roles << role;
    }
    m_confirm->setEnabled(true);
    m_confirm->setDefault(true);
    m_confirm->setFocus();
    describeEffect();
    // New widgets count in the layout only once they are shown.
    for (int at = 0; at < m_grid->count(); ++at) {
        m_grid->itemAt(at)->widget()->show();
    }
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
}

analyses::ImportRequest ReleaseImportDialog::request() const {
    analyses::ReleaseFiles chosen = m_found;
    for (qsizetype at = 0; at < m_roles.size(); ++at) {
        chosen.files[std::size_t(at)].role = m_roles[at]->currentData().toString();
    }
    return {.inputs = chosen.inputs(), .settings = chosen.changes(), .isPreviewed = true};
}

void ReleaseImportDialog::describeEffect() {
    const QList<store::Input> after = analyses::withImported(m_standing, request().inputs);
    QStringList sentences;
    if (!hasRole(after, keys::previous)) {
        sentences << Tr::tr("You also need to import the previous release.");
    } else if (!hasRole(after, keys::current) && hasRole(after, keys::base)) {
        sentences << Tr::tr("Until a classifier's output is added, you see what this base means for the extension.");
    } else if (!hasRole(after, keys::current)) {
        sentences << Tr::tr(
            "Until a classifier's output is added, the release is compared with its own earlier dates.");
    } else if (const QVariantMap changes = request().settings; changes.contains(keys::mode)) {
        sentences << (changes[keys::mode].isNull()
                          ? Tr::tr("The classifier's output will be reconciled with the previous release.")
                          : Tr::tr("The two releases will be compared."));
    }
    QStringList replaced;
    for (const store::Input& old : std::as_const(m_standing)) {
        if (!after.contains(old)) {
            replaced << QFileInfo(old.path).fileName();
        }
    }
    if (!replaced.isEmpty()) {
        sentences << Tr::tr("This replaces %1. Your decisions are kept.").arg(joinedAsList(replaced));
    }
    if (!m_found.settings.isEmpty()) {
        sentences << Tr::tr("The run configuration's date, namespace and id service are taken too, but no password.");
    }
    m_effect->setText(sentences.join(u' '));
}

} // namespace lw::views
