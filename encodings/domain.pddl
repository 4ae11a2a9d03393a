; Referring expressions as metric planning (Garoufi and Koller 2011, sections 3 and 5), for the core language.
;
; A node is a noun phrase of the derivation tree. An entry is a lexicon entry instantiated for a node. The paper has an
; operator for each word (red, left, the-button); here the word is a parameter, so one domain works for any lexicon.
;
; The order of modifiers does not affect their meaning, so a plan processes them in a fixed order of steps: the nodes in
; sequence, parents first, and for each its noun, its attributes and relations, its extremes, and last the node itself,
; which is then closed. At its step, an entry is either used or omitted. This extends the paper's treatment of negative
; weights from types to single entries: using an entry costs max(0, cost), and omitting it max(0, -cost).

(define (domain mscrisp)
  (:requirements :adl :action-costs)
  (:types step individual attribute-type axis quota - object
          node entry - step)
  (:constants absolute taxonomic viewer micro-landmark macro-landmark distractor-landmark - attribute-type)

  (:predicates
    ; ---- The paper's state
    (subst ?u - node)                               ; an open substitution node
    (canadjoin ?u - node)                           ; the node has its head, and accepts modifiers
    (ref ?u - node ?x - individual)                 ; ?x is the node's referent
    (distractor ?u - node ?y - individual)          ; ?y is not yet distinguished from the referent
    (needtodecide ?t - attribute-type ?u - node)    ; the type is not yet used or declined

    ; ---- The additional state for the extensions to the paper
    (may-use ?t - attribute-type ?u - node)         ; the type's weight is charged, or ?u is a landmark, where it is 0
    (must-use ?t - attribute-type ?u - node)        ; the type's weight is charged, and no entry has used it yet
    (compared ?y - individual)                      ; ?y is in the comparison set of the current phrase
    (doubtful ?y - individual)                      ; an entry of the current phrase doubts ?y
    (contrasts ?e - entry)                          ; the extreme is shown to drop a certain member of that set
    (has-entry)                                     ; the current phrase has at least one entry
    (axis-taken ?a - axis)                          ; the current phrase has an extreme on this axis
    (relations-left ?n - quota)                     ; the current phrase may have ?n more relations
    (turn ?s - step)                                ; ?s is the current step

    ; ---- The lexicon and the knowledge base
    (is-noun ?e - entry)
    (is-attribute ?e - entry)
    (is-relation ?e - entry ?v - node ?z - individual)    ; ?z is the landmark, and ?v its node
    (is-extreme ?e - entry ?a - axis)
    (offers ?u - node ?x - individual ?e - entry)         ; the entry is clearly true of the node's referent
    (has-type ?e - entry ?t - attribute-type)
    (required ?e - entry)                                 ; a landmark's noun, or the relation to a container
    (rival ?u - node ?y - individual)                     ; ?y becomes a distractor when ?u is opened
    (excludes ?e - entry ?y - individual)                 ; clearly false of ?y; for an extreme, ?y trails or is hidden
    (doubts ?e - entry ?y - individual)                   ; neither clearly true nor clearly false of ?y
    (ahead ?e - entry ?y - individual)                    ; ?y leads the referent by more than half the margin
    (leads ?e - entry ?y - individual ?z - individual)    ; ?y clearly leads ?z
    (next ?s - step ?then - step)
    (one-less ?n - quota ?m - quota)
    (full-quota ?n - quota))

  (:functions
    (total-cost)
    (cost-of-type ?t - attribute-type)              ; max(0, v)
    (cost-of-non ?t - attribute-type)               ; max(0, -v)
    (cost-of-saying ?e - entry)
    (cost-of-omitting ?s - step))                   ; for a node, the cost of omitting all its entries

  ; ---- Deciding on the attribute types (section 5.2)

  ; Charge a type's weight once, however many entries use it. At least one entry must then use it.
  (:action use
    :parameters (?t - attribute-type ?u - node)
    :precondition (needtodecide ?t ?u)
    :effect (and (not (needtodecide ?t ?u)) (may-use ?t ?u) (must-use ?t ?u)
                 (increase (total-cost) (cost-of-type ?t))))

  ; Each non-<type> action declines one type, at the cost of the negative part of its weight.
  (:action non-absolute
    :parameters (?u - node)
    :precondition (needtodecide absolute ?u)
    :effect (and (not (needtodecide absolute ?u)) (increase (total-cost) (cost-of-non absolute))))

  (:action non-taxonomic
    :parameters (?u - node)
    :precondition (needtodecide taxonomic ?u)
    :effect (and (not (needtodecide taxonomic ?u)) (increase (total-cost) (cost-of-non taxonomic))))

  (:action non-viewer
    :parameters (?u - node)
    :precondition (needtodecide viewer ?u)
    :effect (and (not (needtodecide viewer ?u)) (increase (total-cost) (cost-of-non viewer))))

  (:action non-micro-landmark
    :parameters (?u - node)
    :precondition (needtodecide micro-landmark ?u)
    :effect (and (not (needtodecide micro-landmark ?u)) (increase (total-cost) (cost-of-non micro-landmark))))

  (:action non-macro-landmark
    :parameters (?u - node)
    :precondition (needtodecide macro-landmark ?u)
    :effect (and (not (needtodecide macro-landmark ?u)) (increase (total-cost) (cost-of-non macro-landmark))))

  (:action non-distractor-landmark
    :parameters (?u - node)
    :precondition (needtodecide distractor-landmark ?u)
    :effect (and (not (needtodecide distractor-landmark ?u)) (increase (total-cost) (cost-of-non distractor-landmark))))

  ; ---- Substitution

  ; A noun ("the button") excludes the objects of which it is clearly false.
  (:action the-noun
    :parameters (?u - node ?x - individual ?e - entry ?then - step)
    :precondition (and (turn ?e) (next ?e ?then) (is-noun ?e) (offers ?u ?x ?e) (subst ?u) (ref ?u ?x)
                       (forall (?t - attribute-type) (not (needtodecide ?t ?u))) (may-use taxonomic ?u))
    :effect (and (not (turn ?e)) (turn ?then) (not (subst ?u)) (canadjoin ?u) (has-entry)
                 (not (must-use taxonomic ?u))
                 (forall (?y - individual) (when (excludes ?e ?y) (not (distractor ?u ?y))))
                 (forall (?y - individual) (when (not (excludes ?e ?y)) (compared ?y)))
                 (forall (?y - individual) (when (doubts ?e ?y) (doubtful ?y)))
                 (increase (total-cost) (cost-of-saying ?e))))

  ; The generic head ("the one") replaces the noun at its step, and excludes nothing.
  (:action the-one
    :parameters (?u - node ?x - individual ?e - entry ?then - step)
    :precondition (and (turn ?e) (next ?e ?then) (is-noun ?e) (offers ?u ?x ?e) (subst ?u) (ref ?u ?x)
                       (forall (?t - attribute-type) (not (needtodecide ?t ?u)))
                       (not (required ?e)) (not (must-use taxonomic ?u)))
    :effect (and (not (turn ?e)) (turn ?then) (not (subst ?u)) (canadjoin ?u)
                 (forall (?y - individual) (compared ?y))
                 (increase (total-cost) (cost-of-omitting ?e))))

  ; ---- Adjunction

  ; An attribute ("red") excludes the objects of which it is clearly false.
  (:action attribute
    :parameters (?u - node ?x - individual ?e - entry ?t - attribute-type ?then - step)
    :precondition (and (turn ?e) (next ?e ?then) (is-attribute ?e) (offers ?u ?x ?e) (canadjoin ?u) (ref ?u ?x)
                       (has-type ?e ?t) (may-use ?t ?u))
    :effect (and (not (turn ?e)) (turn ?then) (has-entry) (not (must-use ?t ?u))
                 (forall (?y - individual) (when (excludes ?e ?y) (and (not (distractor ?u ?y)) (not (compared ?y)))))
                 (forall (?y - individual) (when (doubts ?e ?y) (doubtful ?y)))
                 (increase (total-cost) (cost-of-saying ?e))))

  ; A relation ("to the left of") opens a node, with its own distractors, for a landmark that the phrase has not used.
  (:action relation
    :parameters (?u - node ?x - individual ?e - entry ?t - attribute-type ?then - step
                 ?v - node ?z - individual ?n - quota ?m - quota)
    :precondition (and (turn ?e) (next ?e ?then) (is-relation ?e ?v ?z) (offers ?u ?x ?e) (canadjoin ?u) (ref ?u ?x)
                       (has-type ?e ?t) (may-use ?t ?u) (not (subst ?v)) (relations-left ?n) (one-less ?n ?m))
    :effect (and (not (turn ?e)) (turn ?then) (has-entry) (not (must-use ?t ?u))
                 (not (relations-left ?n)) (relations-left ?m)
                 (forall (?y - individual) (when (excludes ?e ?y) (and (not (distractor ?u ?y)) (not (compared ?y)))))
                 (forall (?y - individual) (when (doubts ?e ?y) (doubtful ?y)))
                 (subst ?v) (ref ?v ?z)
                 (forall (?y - individual) (when (rival ?v ?y) (distractor ?v ?y)))
                 (increase (total-cost) (cost-of-saying ?e))))

  ; Show that an extreme drops a certain member of the comparison set: the only button is not "the left button".
  (:action contrast
    :parameters (?e - entry ?y - individual ?z - individual)
    :precondition (and (turn ?e) (leads ?e ?y ?z) (compared ?y) (compared ?z)
                       (not (doubtful ?y)) (not (doubtful ?z)))
    :effect (contrasts ?e))

  ; An extreme ("left") drops the distractors that the referent leads. The comparison set is kept for the next extreme.
  (:action extreme
    :parameters (?u - node ?x - individual ?e - entry ?a - axis ?then - step)
    :precondition (and (turn ?e) (next ?e ?then) (is-extreme ?e ?a) (offers ?u ?x ?e) (canadjoin ?u) (ref ?u ?x)
                       (may-use viewer ?u) (not (axis-taken ?a)) (contrasts ?e)
                       (forall (?y - individual) (not (and (ahead ?e ?y) (compared ?y)))))
    :effect (and (not (turn ?e)) (turn ?then) (has-entry) (not (must-use viewer ?u))
                 (axis-taken ?a) (not (contrasts ?e))
                 (forall (?y - individual) (when (excludes ?e ?y) (not (distractor ?u ?y))))
                 (increase (total-cost) (cost-of-saying ?e))))

  ; Omit an optional modifier at its step.
  (:action omit
    :parameters (?e - entry ?then - step)
    :precondition (and (turn ?e) (next ?e ?then) (not (is-noun ?e)) (not (required ?e)) (not (contrasts ?e)))
    :effect (and (not (turn ?e)) (turn ?then) (increase (total-cost) (cost-of-omitting ?e))))

  ; ---- From one node to the next

  ; Close a phrase that has an entry, has no distractor and has used every type that was charged. Its state is cleared,
  ; so that search states that differ only in the wording of closed phrases are merged.
  (:action close
    :parameters (?u - node ?then - step ?full - quota)
    :precondition (and (turn ?u) (next ?u ?then) (canadjoin ?u) (has-entry) (full-quota ?full)
                       (forall (?y - individual) (not (distractor ?u ?y)))
                       (forall (?t - attribute-type) (not (must-use ?t ?u))))
    :effect (and (not (turn ?u)) (turn ?then) (not (canadjoin ?u)) (not (has-entry))
                 (forall (?y - individual) (and (not (compared ?y)) (not (doubtful ?y)) (not (ref ?u ?y))))
                 (forall (?t - attribute-type) (not (may-use ?t ?u)))
                 (forall (?a - axis) (not (axis-taken ?a)))
                 (forall (?n - quota) (when (not (full-quota ?n)) (not (relations-left ?n))))
                 (relations-left ?full)))

  ; Skip all steps of a node that no relation has opened.
  (:action pass
    :parameters (?u - node ?x - individual ?e - entry ?then - step)
    :precondition (and (turn ?e) (is-noun ?e) (offers ?u ?x ?e) (next ?u ?then) (not (subst ?u)))
    :effect (and (not (turn ?e)) (turn ?then)
                 (forall (?t - attribute-type) (not (may-use ?t ?u)))
                 (increase (total-cost) (cost-of-omitting ?u)))))
