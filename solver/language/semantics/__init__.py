"""The interpretation of description trees and parsed mentions against the knowledge base."""
