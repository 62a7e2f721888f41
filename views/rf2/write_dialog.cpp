#include "views/rf2/write_dialog.h"

#include "core/engines/rf2/ids/id_source.h"
#include "core/engines/rf2/runs/settings.h"
#include "views/widgets/file_questions.h"
#include "views/widgets/icons.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

QLineEdit* passwordField() {
    auto* field = new QLineEdit(rf2::passwordFromEnvironment());
    field->setObjectName("password");
    field->setAccessibleName(Tr::tr("Password"));
    field->setPlaceholderText(Tr::tr("The password is never saved"));
    field->setEchoMode(QLineEdit::Password);
    return field;
}

/// Adds the buttons at the dialog's end, and gives the one that confirms.
QPushButton* finishDialog(QDialog& dialog, const QString& title, const QString& verb) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(34 * spacing::large);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    confirm->setObjectName("confirm");
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return confirm;
}

Parameters idParameters(const QString& kind) {
    Parameters parameters{{.key = "id-kind",
                           .label = Tr::tr("New ids from"),
                           .help = Tr::tr("The ids of each source are remembered separately, so those of a trial run "
                                          "never end up in a real release."),
                           .byDefault = QString(),
                           .choices = {{"", Tr::tr("Choose…")},
                                       {"counter:", Tr::tr("A counter")},
                                       {"list:", Tr::tr("A list in a file")},
                                       {"service", Tr::tr("A Component Identifier Service")}}}};
    if (kind == u"counter:") {
        parameters.append({"first-item", Tr::tr("First item number"),
                           Tr::tr("The counter starts at this number. It is the part of an id before the namespace, "
                                  "partition and check digit."),
                           QString()});
    } else if (kind == u"list:") {
        parameters.append(
            {"id-list", Tr::tr("File"), Tr::tr("A text file with one unused id on each line."), QString()});
    } else if (kind == u"service") {
        parameters.append(
            {"address", Tr::tr("Address"), Tr::tr("The address of the service, such as https://HOST/api."), QString()});
    }
    return parameters;
}

} // namespace

WriteDialog::WriteDialog(ReleaseAnalysis& analysis, QWidget* parent)
    : QDialog(parent), m_analysis(analysis), m_form(new ParameterForm(QFormLayout::DontWrapRows)),
      m_places(new QFormLayout), m_password(passwordField()),
      m_folder(new QLineEdit(analysis.settings().value(keys::folder).toString())),
      m_browse(iconButton("open", Tr::tr("Choose the folder"))), m_summary(plainLabel()), m_obstacle(plainLabel()) {
    const QString ids = analysis.settings().value(keys::ids).toString();
    m_idKind = rf2::namesService(ids) ? "service" : ids.left(ids.indexOf(u':') + 1);
    m_idValue = rf2::namesService(ids) ? ids : ids.mid(m_idKind.size());
    m_obstacle->setObjectName("obstacle");
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(Tr::tr("Folder"));
    m_places->addRow(Tr::tr("Password"), m_password);
    m_places->addRow(Tr::tr("Folder"), rowOf({m_folder, m_browse}));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_summary);
    column->addWidget(m_form);
    column->addLayout(m_places);
    column->addWidget(m_obstacle);
    column->addStretch();
    m_confirm = finishDialog(*this, Tr::tr("Write Release"), Tr::tr("Write"));

    connect(m_form, &ParameterForm::edited, this, &WriteDialog::edit);
    connect(m_browse, &QToolButton::clicked, this, &WriteDialog::browse);
    connect(m_confirm, &QPushButton::clicked, this, &WriteDialog::confirm);
    connect(&analysis, &ReleaseAnalysis::runChanged, this, &WriteDialog::followRun);
    present();
    m_form->findChild<QLineEdit*>(keys::date)->setFocus();
}

void WriteDialog::confirm() {
    // A field reports its text when it loses the focus.
    m_confirm->setFocus();
    m_analysis.changeSettings({{keys::folder, m_folder->text().trimmed()}});
    m_isConfirmed = m_awaitsRun;
    if (m_awaitsRun) {
        return;
    }
    setLine(m_obstacle, obstacle(), Mark::Rejected);
    if (m_obstacle->isHidden()) {
        accept();
    }
}

void WriteDialog::followRun() {
    if (!std::exchange(m_awaitsRun, false) || !m_analysis.run() || !isVisible()) {
        return;
    }
    present();
    if (m_isConfirmed) {
        confirm();
    }
}

Parameters WriteDialog::parameters() const {
    const QString package = m_analysis.settings().value(keys::package, "loose").toString();
    const QHash<QString, bool> isShown{{keys::beta, false},
                                       {keys::user, m_idKind == u"service"},
                                       {keys::ownModules, package == u"extension"},
                                       {keys::product, package != u"loose"}};
    Parameters shown;
    for (const Parameter& parameter : rf2::releaseParameters()) {
        if (parameter.key == keys::ids) {
            shown << idParameters(m_idKind);
        } else if (isShown.value(parameter.key, true)) {
            shown << parameter;
        }
    }
    shown.append({.key = "report",
                  .label = Tr::tr("Reports"),
                  .help = Tr::tr("Two reports are written beside the release: the changes with their ids, and the "
                                 "findings with their waivers."),
                  .byDefault = "xlsx",
                  .choices = {{"xlsx", Tr::tr("Excel")}, {"csv", Tr::tr("CSV")}, {"none", Tr::tr("None")}}});
    return shown;
}

void WriteDialog::edit(const QString& key, const QVariant& value) {
    if (key == u"id-kind" || key == idParameters(m_idKind).back().key) {
        m_idKind = key == u"id-kind" ? value.toString() : m_idKind;
        m_idValue = key == u"id-kind" ? QString() : value.toString();
        // An address is kept only if it is sound, as one that is refused may hold a password.
        const bool isKept =
            m_idKind != u"service" || attempt([&] { rf2::checkedServiceAddress(m_idValue); }).succeeded();
        m_analysis.changeSettings(
            {{keys::ids, isKept ? QVariant(m_idKind == u"service" ? m_idValue : m_idKind + m_idValue) : QVariant()}});
    } else {
        const bool wasCurrent = m_analysis.staleness().isEmpty();
        m_analysis.changeSettings({{key, value}});
        m_awaitsRun = m_awaitsRun || (wasCurrent && !m_analysis.staleness().isEmpty());
    }
    present();
}

void WriteDialog::present() {
    const analyses::ReleaseRun& run = *m_analysis.run();
    const rf2::Extension& extension = run.diff->extension();
    QVariantMap values = m_analysis.settings();
    values.insert(idParameters(m_idKind).back().key, m_idValue);
    values.insert("id-kind", m_idKind);
    m_form->present(parameters(), values);
    m_form->findChild<QLineEdit*>(keys::date)->setPlaceholderText(Tr::tr("YYYYMMDD"));
    m_form->findChild<QLineEdit*>(keys::idNamespace)
        ->setPlaceholderText(extension.space == rf2::Namespace::International ? Tr::tr("0 for International")
                                                                              : toText(extension.space));
    m_form->findChild<QLineEdit*>(keys::edition)->setPlaceholderText(usualEdition(extension));
    if (auto* file = m_form->findChild<QLineEdit*>("id-list"); file && file->actions().isEmpty()) {
        QAction* choose = file->addAction(icon("open"), QLineEdit::TrailingPosition);
        choose->setText(Tr::tr("Choose the file"));
        connect(choose, &QAction::triggered, this, [this] {
            askToOpen(this, Tr::tr("List of Ids"), {.label = Tr::tr("Text files"), .suffixes = "txt csv"}, false,
                      [this](const QStringList& paths) { edit("id-list", paths.first()); });
        });
    }
    m_places->setRowVisible(m_password, m_idKind == u"service");
    joinForms();
    const rf2::Totals& totals = run.diff->totals;
    m_summary->setText(
        Tr::tr("The Delta has %1 and needs %2. %3")
            .arg(Tr::plural("%Ln {row|rows}", totals.realChanges()),
                 Tr::plural("%Ln new {id|ids}", totals.of(rf2::Change::New)),
                 Tr::plural("%Ln changed {concept is|concepts are} left to review.", run.counts().toReview())));
    setLine(m_obstacle, run.openErrors > 0 ? obstacle() : QString(), Mark::Rejected);
    m_confirm->setEnabled(run.openErrors == 0);
}

/// The two forms share one column of labels and one tab order, though the first one's fields come and go.
void WriteDialog::joinForms() {
    QWidgetList fields;
    for (const Parameter& parameter : parameters()) {
        fields << m_form->findChild<QWidget*>(parameter.key);
    }
    fields << m_password << m_folder << m_browse << m_confirm;
    for (qsizetype at = 1; at < fields.size(); ++at) {
        setTabOrder(fields[at - 1], fields[at]);
    }
    int width = 8 * fontMetrics().height();
    for (const Parameter& parameter : parameters()) {
        width = std::max(width, fontMetrics().horizontalAdvance(parameter.label) + spacing::small);
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setMinimumWidth(width);
    }
}

void WriteDialog::browse() {
    askForFolder(this, Tr::tr("Folder for the Release"),
                 [this](const QStringList& paths) { m_folder->setText(paths.first()); });
}

QString WriteDialog::obstacle() const {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    if (!run || run->request.compares || !m_analysis.staleness().isEmpty()) {
        return Tr::tr("The result is out of date. Close this dialog and choose Analysis › Run Again.");
    }
    if (run->openErrors > 0) {
        return Tr::plural(
            "%Ln {error blocks|errors block} the release. Correct {it|each}, or waive it with a note under Findings.",
            run->openErrors);
    }
    if (m_analysis.settings().value(keys::date).toString().isEmpty()) {
        return Tr::tr("Enter the release date.");
    }
    if (m_idValue.isEmpty()) {
        return Tr::tr("Choose a source under \"New ids from\", and fill in the field below it.");
    }
    if (m_folder->text().trimmed().isEmpty()) {
        return Tr::tr("Choose a folder for the release.");
    }
    if (m_idKind == u"service" &&
        (password().isEmpty() || m_analysis.settings().value(keys::user).toString().isEmpty())) {
        return Tr::tr("Enter your user name and password for the id service.");
    }
    const Outcome checked = attempt([&] {
        const rf2::ReleaseSettings settings = rf2::releaseSettingsIn(m_analysis.settings(), *run->diff);
        if (m_idKind != u"list:") {
            rf2::makeIdSource(m_idKind == u"service" ? m_idValue : settings.ids, settings.space,
                              {settings.user, password()}, Progress());
        }
    });
    return checked.error ? checked.error->message() : QString();
}

void askToPublish(QWidget* parent, const QString& release, const QString& service, qint64 count,
                  std::function<void(const QString&)> confirmed) {
    auto* dialog = new QDialog(parent);
    QLineEdit* password = passwordField();
    auto* form = new QFormLayout(dialog);
    form->addRow(
        plainLabel(Tr::plural("%1 has %Ln {id|ids} from %2, counting those of earlier releases. Publish what is not "
                              "published there yet? This cannot be undone.",
                              count)
                       .arg(release, service)));
    form->addRow(Tr::tr("Password"), password);
    QPushButton* confirm = finishDialog(*dialog, Tr::tr("Publish Ids"), Tr::tr("Publish"));
    QObject::connect(confirm, &QPushButton::clicked, dialog, [dialog, password, confirmed = std::move(confirmed)] {
        confirmed(password->text());
        dialog->accept();
    });
    dialog->open();
}

void askToContinue(QWidget* parent, const QString& date, const QStringList& signOff, const QString& warning,
                   std::function<void()> confirmed) {
    auto* dialog = new QDialog(parent);
    QLabel* lines = plainLabel(signOff.join(u'\n'));
    lines->setObjectName("signOff");
    QLabel* caution = plainLabel();
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(Tr::tr("The release of %1 becomes the previous release. The base edition stays, and "
                                        "the other inputs of this cycle are removed from the project.")
                                     .arg(date)));
    column->addWidget(sectionOf(Tr::tr("Sign-off"), lines));
    column->addWidget(caution);
    setLine(caution, warning, Mark::Suspect);
    QPushButton* confirm = finishDialog(*dialog, Tr::tr("Start Next Release"), Tr::tr("Start"));
    dialog->resize(dialog->minimumWidth(), column->totalHeightForWidth(dialog->minimumWidth()));
    QObject::connect(confirm, &QPushButton::clicked, dialog, [dialog, confirmed = std::move(confirmed)] {
        confirmed();
        dialog->accept();
    });
    dialog->open();
}

} // namespace lw::views
